#pragma once

#include "core/problems/coloring/coloring.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView coloring_board();

/// The places stretched over `area`.
std::vector<Point> fit_places(std::span<const coloring::Place> places, Rect area);

}  // namespace backtrack
