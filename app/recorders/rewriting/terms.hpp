// The parts of a condition whose values explain its outcome.
#pragma once

#include "app/recorders/syntax/outline.hpp"

namespace backtrack::compiled {

/// `row`, `n` and `used[i]`, of `row == n || !used[i]`. To wrap one in a call changes no meaning.
std::vector<Tokens> terms_of(Tokens condition, const Outline& outline);

/// Whether it names a variable or a function, and so is no constant.
bool has_a_name(Tokens tokens);

}  // namespace backtrack::compiled
