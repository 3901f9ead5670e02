// How each language spells a hook.
#pragma once

#include "app/recorders/rewriting/visibility.hpp"

namespace backtrack::compiled {

class HookText {
 public:
  HookText(const Outline& outline, const Function& function)
      : outline_(outline), function_(function), language_(outline.language) {}

  /// The call of a hook, such as `on(7, 1)`.
  std::string call(std::string_view hook) const;
  /// An expression that logs the variables, if the hook wants them.
  std::string event(std::string_view hook, std::span<const Visible> variables) const;
  /// The same as a statement.
  std::string statement(std::string_view hook, std::span<const Visible> variables) const;

  /// A statement that logs the variable `btl_result` as what the function returns.
  std::string give() const;

  struct Wrapper {
    std::string opener;
    std::string closer;
  };
  /// For a function's body. In C, the closer is also needed at each `return`.
  Wrapper call_frame(int function, std::span<const Visible> variables) const;
  /// For a condition. `event` comes first.
  Wrapper test(std::string_view event, int statement, int priority) const;
  Wrapper term(int term, int priority) const;
  /// For a value that is being stored.
  Wrapper hold(int statement) const;

 private:
  std::string put(const Visible& visible) const;
  std::string note(std::span<const Visible> variables) const;

  const Outline& outline_;
  const Function& function_;
  Language language_;
};

}  // namespace backtrack::compiled
