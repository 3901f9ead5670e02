// Enters one function's statements and terms in the table, and writes the hooks that refer to them.
#pragma once

#include "app/recorders/rewriting/hook_text.hpp"
#include "app/recorders/rewriting/rewriting_state.hpp"
#include "app/recorders/syntax/statements.hpp"

namespace backtrack::compiled {

/// A statement's place in the table. It has none if only calls are watched, and then no hooks.
struct Site {
  /// When there are too many statements to log, those of a lower priority are left out first.
  enum Priority : std::uint8_t { in_helper, in_recursive_function, makes_recursive_call };
  int number = none;
  int priority = in_helper;
};

class StatementHooks {
 public:
  /// The function is the latest in the table. `visibility` is read whenever a hook is written.
  StatementHooks(RewritingState& state, const Function& function, const Visibility& visibility,
                 bool is_wanted)
      : state_(state),
        function_(function),
        visibility_(visibility),
        text_(state.outline, function),
        is_wanted_(is_wanted) {}

  /// `parent` is the statement whose body it is in.
  Site add(const Statement& statement, Site parent);
  Site add_else(const Statement& body, Site branch);

  /// The statement is about to run.
  std::string line(Site site) const;
  std::string outcome(Site site, bool is_true) const;
  std::string outcome(Site site, std::string_view expression) const;
  /// A loop whose test has no hook takes a turn. `outside` is what can be seen before the loop.
  std::string turn(Site site, const Visibility& outside);
  /// The value that a loop's variable has in this turn.
  std::string item(Site site, const Token& variable);

  /// Puts the statement's hook into its condition. It cannot if the compiler reads more in that
  /// than a value: that it is a constant, or that it declares or assigns a variable.
  bool wrap_condition(Site site, Tokens condition);
  void watch_terms(Site site, Tokens condition);
  /// `whole` has its semicolon.
  void watch_store(Site site, Tokens whole);

 private:
  Site enter(const Token& first, Site parent, std::string meaning, const std::string& written);
  bool makes_call_that_recurses(Tokens tokens) const;
  HookText::Wrapper term(Site site, Tokens tokens);

  RewritingState& state_;
  const Function& function_;
  const Visibility& visibility_;
  HookText text_;
  bool is_wanted_;
};

}  // namespace backtrack::compiled
