#pragma once

#include "core/analysis/estimator.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// A probe's way down to `depth`, with the children it passed over and the products building up.
void draw_probe(Scene& scene, Rect area, const Probe& probe, std::size_t depth,
                const Search& search);

/// "1 + 8 + 48 = 57"
std::string probe_sum(const Probe& probe, std::size_t depth);

}  // namespace backtrack
