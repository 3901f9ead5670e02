// The iterations of an iterative deepening search, as a row of cards.
#pragma once

#include "core/replay/tree_index.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Each card has the iteration's limit, and the size of its tree so far.
void draw_iterations(Scene& scene, Rect area, TreeIndex& index, const Search& search,
                     bool hides_ahead = false);

}  // namespace backtrack
