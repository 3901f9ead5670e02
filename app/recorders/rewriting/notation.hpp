// Says a statement in Python's notation, which is the one that the search for bugs reads. So
// `if (!path.isEmpty())` becomes `if not len(path) == 0:`. The result is never run or shown.
#pragma once

#include "app/recorders/syntax/statements.hpp"

namespace backtrack::compiled {

std::string notation_of(const Statement& statement, Language language);

/// The variable that a `for` steps, or null.
const Token* loop_variable(const Statement& loop, Language language);

}  // namespace backtrack::compiled
