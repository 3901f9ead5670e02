#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView csp_board();

}  // namespace backtrack
