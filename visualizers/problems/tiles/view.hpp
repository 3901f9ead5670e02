// The parts of the sliding tiles' view. board.cpp puts them together in `view()`.
#pragma once

#include "core/problems/tiles/rules.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::tiles {

std::unique_ptr<Draft> make_draft(const Instance& instance);

}  // namespace backtrack::tiles
