// Reads the body of a function as a tree of statements.
#pragma once

#include <set>

#include "app/recorders/syntax/declarations.hpp"

namespace backtrack::compiled {

struct Statement {
  enum class Kind : std::uint8_t {
    simple,
    block,
    branch,
    while_loop,
    do_loop,
    for_loop,  ///< With two semicolons.
    for_each,
    selection,   ///< A `switch`.
    guarded,     ///< A `try` or a `synchronized`, with its blocks.
    label,       ///< A `case`, or a place to go to.
    definition,  ///< Of a class.
  };
  Kind kind = Kind::simple;
  Tokens whole = {};
  /// The keyword and its parentheses, as in `if (row == n)`.
  Tokens head = {};
  /// For a branch, the second is what follows `else`.
  std::vector<Statement> parts = {};

  Tokens condition() const { return head.inside(1); }
  /// Without its parts, and without its semicolon.
  Tokens own_tokens() const;
  std::vector<Variable> declared(Language language) const;
  /// As `this(8);` does in Java.
  bool calls_constructor() const { return whole[0].is_one_of("this super") && whole[1] == "("; }
};

/// `body` has its braces. Throws `InputError` if the statements nest too deeply.
Statement parse_block(Tokens body, Language language);
/// In it and in its parts, at any depth.
std::set<std::string_view> names_declared_in(const Statement& statement, Language language);

}  // namespace backtrack::compiled
