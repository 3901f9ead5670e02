#pragma once

#include <span>
#include <string_view>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// Every problem that the engine searches, in the order that menus show them.
std::span<const Problem> problems();
/// Those, and then `program`, which is somebody else's search and has no random instances.
std::span<const Problem> offered_problems();

/// Null if there is none of that name.
const Problem* find_problem(std::string_view name);
/// Throws `InputError`, listing the problems, if there is none of that name.
const Problem& require_problem(std::string_view name);

}  // namespace backtrack
