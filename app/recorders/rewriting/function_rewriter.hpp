// Puts the hooks into one function.
#pragma once

#include "app/recorders/rewriting/edits.hpp"
#include "app/recorders/rewriting/rewriting.hpp"
#include "app/recorders/rewriting/visibility.hpp"

namespace backtrack::compiled {

/// What the rewriting of all a program's functions shares.
struct Rewriting {
  const Outline& outline;
  Detail detail;
  Edits edits = {};
  HookTable table = {};
  /// For each lambda, by its name, what can be seen where it is defined.
  std::map<const Token*, std::vector<Visible>> enclosing = {};
};

/// `lines_before` are those of the watched files before the function's own.
void rewrite_function(Rewriting& whole, const Function& function, int lines_before);

}  // namespace backtrack::compiled
