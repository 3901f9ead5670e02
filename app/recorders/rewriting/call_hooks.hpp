// Enters a function in the table, and writes the hooks for its entry and its exits.
#pragma once

#include "app/recorders/rewriting/statement_hooks.hpp"

namespace backtrack::compiled {

class CallHooks {
 public:
  /// `visibility` is read now for the entry, and later for each exit.
  CallHooks(RewritingState& state, const Function& function, const Statement& body,
            const Visibility& visibility, bool shows_shared);

  void add_entry(const Statement& body);
  /// `whole` is the statement with its semicolon. `outcome` is a hook that reads `btl_result`.
  void add_return(Tokens whole, std::string_view outcome);
  void add_end();
  /// For a lambda of Java that is one expression.
  void wrap_expression();

 private:
  std::string leaving() const;

  RewritingState& state_;
  const Function& function_;
  const Visibility& visibility_;
  Language language_;
  HookText text_;
  std::vector<Visible> variables_;  ///< Those of its entry and its exit.
  int index_;
};

}  // namespace backtrack::compiled
