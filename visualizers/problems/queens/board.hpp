#pragma once

#include "core/problems/queens/rules.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack {

ProblemView queens_board();

/// The squares and the queens that stand, filling the square `area`.
void draw_queens(Scene& scene, Rect area, const queens::Rules& rules, std::span<const Event> played,
                 const Event& event, const HeatMap& heat);

}  // namespace backtrack
