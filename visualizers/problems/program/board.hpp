#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView program_board();

}  // namespace backtrack
