// Recognises the statements that put a value where it outlasts the call.
#pragma once

#include "app/recorders/rewriting/rewriting.hpp"
#include "app/recorders/rewriting/visibility.hpp"

namespace backtrack::compiled {

struct FoundStore {
  Store store;
  Tokens value;  ///< What is added, or else the variable that is assigned.
};

/// `tokens` end before the semicolon.
std::optional<FoundStore> store_in(Tokens tokens, const Outline& outline, const Function& function,
                                   const Visibility& visibility);

}  // namespace backtrack::compiled
