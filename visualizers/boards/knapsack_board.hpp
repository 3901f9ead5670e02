#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board knapsack_board();

}  // namespace backtrack
