// Each problem's solutions as small pictures, for the gallery.
#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// The names of the moves, as many as fit.
void draw_moves(Scene& scene, Rect area, const Search& search, std::span<const Event> played);

Thumbnails queens_thumbnails();
Thumbnails sudoku_thumbnails();
Thumbnails coloring_thumbnails();
Thumbnails knapsack_thumbnails();
Thumbnails partition_thumbnails();

}  // namespace backtrack
