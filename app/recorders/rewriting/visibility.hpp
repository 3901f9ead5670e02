// Follows which variables a hook may read, as the rewriter walks through a function.
#pragma once

#include "app/recorders/rewriting/rewriting.hpp"

namespace backtrack::compiled {

struct Visible {
  Variable variable;
  enum class Home : std::uint8_t { global, field, captured, parameter, local };
  Home home = Home::local;
  bool has_value = true;  ///< Java refuses to read one that may not, and in C it would be noise.
  std::string qualifier = {};  ///< For one of another class or namespace, as "Board." is.

  bool is_shared() const { return home < Home::parameter; }
};

std::vector<ShownVariable> shown_as(std::span<const Visible> variables);

/// Whether the name stands in the tokens, other than as a member of something.
bool names_variable(Tokens tokens, std::string_view name);

class Visibility {
 public:
  /// `enclosing` is what a lambda's definition can see, and `own` the names that the function
  /// declares.
  Visibility(const Outline& outline, const Function& function, std::span<const Visible> enclosing,
             const std::set<std::string_view>& own);

  void declare(const Variable& variable);
  /// The tokens have run, and may have given variables their first values.
  void note_writes(Tokens tokens);
  /// The tokens are about to run. What they only read has a value.
  void note_reads(Tokens tokens);
  /// Goes back to an earlier state, at the end of a block.
  void leave_block(const Visibility& earlier);
  /// A `case` can be reached without passing the statements since the block began.
  void jump_from(const Visibility& earlier);

  /// Those that can be read here: the parameters, the shared ones, and then the locals.
  std::vector<Visible> readable() const;
  /// What the name means here, or null.
  const Visible* find(std::string_view name) const;

 private:
  void add_fields(const Outline& outline, const Function& function);
  void add_qualified(const Outline& outline, const Function& function);

  Language language_;
  std::vector<Visible> all_;  ///< A later one hides an earlier one of its name.
};

}  // namespace backtrack::compiled
