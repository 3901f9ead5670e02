#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board combination_sum_board();

}  // namespace backtrack
