#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board program_board();

}  // namespace backtrack
