#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board partition_board();

}  // namespace backtrack
