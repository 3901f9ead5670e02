#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board csp_board();

}  // namespace backtrack
