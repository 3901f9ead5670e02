#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView partition_board();

}  // namespace backtrack
