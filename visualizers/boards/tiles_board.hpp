#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board tiles_board();

}  // namespace backtrack
