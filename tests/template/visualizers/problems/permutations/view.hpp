// The parts of the problem's view. board.cpp puts them together in `view()`.
#pragma once

#include "tests/template/core/problems/permutations/permutations.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::permutations {

ProblemView view();
std::unique_ptr<Draft> make_draft(const Instance& instance);

}  // namespace backtrack::permutations
