#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView knapsack_board();

}  // namespace backtrack
