// What the `return` statements of a function, and its callers, say about its result.
#pragma once

#include "app/recorders/rewriting/rewriting.hpp"
#include "app/recorders/syntax/statements.hpp"

namespace backtrack::compiled {

/// Sets `returns_value`, `can_fail` and `answers_in_ints`.
void study_returns(const Outline& outline, const Function& function, const Statement& body,
                   HookedFunction& hooked);

/// Whether some caller does more with the function than call it.
bool is_result_used(const Outline& outline, const Function& function);

}  // namespace backtrack::compiled
