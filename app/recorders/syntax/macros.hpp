// Writes out the macros that stand for statements, or for parts of them, such as `rep(i, n)`. A
// hook in the wrong place beside one would change what the program does.
#pragma once

#include "app/recorders/syntax/tokens.hpp"

namespace backtrack::compiled {

/// Whether its body has a keyword, a brace or a semicolon, or a macro that has.
bool shapes_statements(const Macro& macro, std::span<const Macro> all);

/// Every line keeps its number. A macro that may have several meanings stays as it is.
std::string with_macros_expanded(std::string text, std::span<const Macro> macros,
                                 Language language);

}  // namespace backtrack::compiled
