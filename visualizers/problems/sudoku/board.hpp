#pragma once

#include "core/problems/sudoku/rules.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack {

ProblemView sudoku_board();

/// The grid alone, filling the square `area`. `played` tells guesses from forced digits.
void draw_sudoku(Scene& scene, Rect area, const sudoku::Rules& rules, std::span<const Event> played,
                 const Event& event, const HeatMap& heat);

}  // namespace backtrack
