#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board assignment_board();
Board tour_board();

}  // namespace backtrack
