#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView tiles_board();

}  // namespace backtrack
