#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

ProblemView exact_cover_board();

}  // namespace backtrack
