#pragma once

#include "visualizers/boards/board.hpp"

namespace backtrack {

Board exact_cover_board();

}  // namespace backtrack
