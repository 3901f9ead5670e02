#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView assignment_board();
ProblemView tour_board();

}  // namespace backtrack
