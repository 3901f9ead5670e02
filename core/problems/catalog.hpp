#pragma once

#include <span>
#include <string_view>

#include "core/problems/problem.hpp"

namespace backtrack {

/// Every problem, in the order that menus show them.
std::span<const Problem> problems();

/// Null if there is none of that name.
const Problem* find_problem(std::string_view name);
/// Throws `InputError`, listing the problems, if there is none of that name.
const Problem& require_problem(std::string_view name);

}  // namespace backtrack
