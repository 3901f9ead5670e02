// Shows one probe of Knuth's estimate: a random path down the tree.
#pragma once

#include "core/analysis/estimator.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Draws the path down to `depth`, the children that it passed over, and the running product.
void draw_probe(Scene& scene, Rect area, const Probe& probe, std::size_t depth,
                const Search& search);

/// "1 + 8 + 48 = 57"
std::string probe_sum(const Probe& probe, std::size_t depth);

}  // namespace backtrack
