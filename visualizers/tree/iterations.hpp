#pragma once

#include "core/replay/tree_index.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// A card for each tree of a deepening search, with its limit and its size so far.
void draw_iterations(Scene& scene, Rect area, TreeIndex& index, const Search& search,
                     bool hides_ahead = false);

}  // namespace backtrack
