// Finds the problems that problems.inc lists.
#pragma once

#include <span>
#include <string_view>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// Every problem that the engine searches, in the order that menus show them.
std::span<const Problem> problems();
/// The problems above, followed by those that replay a recording of somebody else's search.
std::span<const Problem> offered_problems();

/// Null if there is none of that name.
const Problem* find_problem(std::string_view name);
/// Throws `InputError`, listing the problems, if there is none of that name.
const Problem& require_problem(std::string_view name);

}  // namespace backtrack
