// Reads the body of a function as a tree of statements.
#pragma once

#include "app/recorders/syntax/tokens.hpp"

namespace backtrack::compiled {

struct Statement {
  enum class Kind : std::uint8_t {
    simple,
    block,
    branch,
    while_loop,
    do_loop,
    for_loop,    ///< With two semicolons.
    for_each,    ///< Or a macro that stands for the head of a loop.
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
};

/// `body` has its braces. Throws `InputError` if the statements nest too deeply.
Statement parse_block(Tokens body, Language language, std::span<const Macro> macros);

}  // namespace backtrack::compiled
