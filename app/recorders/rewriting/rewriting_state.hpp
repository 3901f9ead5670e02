// What the rewriting of all a program's functions shares.
#pragma once

#include "app/recorders/rewriting/edits.hpp"
#include "app/recorders/rewriting/rewriting.hpp"
#include "app/recorders/rewriting/visibility.hpp"

namespace backtrack::compiled {

struct RewritingState {
  const Outline& outline;
  Detail detail;
  Edits edits = {};
  HookTable table = {};
  /// For each lambda, by its name, what can be seen where it is defined.
  std::map<const Token*, std::vector<Visible>> enclosing = {};
  int lines_before = 0;  ///< Those of the watched files before the current one.

  int line_of(const Token& token) const { return lines_before + token.line; }
};

/// Adds the function to the table, and its hooks to the edits.
void rewrite_function(RewritingState& state, const Function& function);

}  // namespace backtrack::compiled
