#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView combination_sum_board();

}  // namespace backtrack
