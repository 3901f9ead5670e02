// Puts the hooks of assets/hooks into a program in Java, C++ or C. Every line keeps its number.
//
// Start here for this folder. function_rewriter.cpp decides where hooks go, and hook_text.cpp how
// each language spells them.
#pragma once

#include <optional>

#include "app/recorders/syntax/outline.hpp"

namespace backtrack::compiled {

struct ShownVariable {
  std::string name;
  bool is_shared = false;     ///< It is neither a parameter nor a local.
  bool shows_fields = false;  ///< If it is a simple struct, it is a state and no mere value.
};

/// A statement that puts a value where it outlasts the call.
struct Store {
  std::string target;
  std::string source;  ///< The variable that the value comes from, or "result".
  bool is_assignment = false;
  bool is_copy = false;
  bool is_read = false;  ///< The search does more with the target than add to it and hand it on.
};

struct HookedStatement {
  program::Statement text;
  std::vector<ShownVariable> variables = {};
  std::optional<Store> store = {};
  /// It is a loop with one hook before it and one in its body, since its test can have none.
  bool is_announced = false;
};

struct HookedFunction {
  program::Function text;
  std::vector<ShownVariable> variables = {};  ///< Those of its entry and its exit.
  bool returns_value = false;
  bool can_fail = false;         ///< It returns false or null at times, and a value at others.
  bool answers_in_ints = false;  ///< It returns 1 for yes and 0 for no.
};

struct Term {
  std::string text;
  int statement = 0;
};

/// What the numbers in the hooks stand for.
struct HookTable {
  std::vector<HookedFunction> functions;
  std::vector<HookedStatement> statements;
  std::vector<Term> terms;
  /// The first file, and each other that has a recursive function. The rest may be private.
  std::vector<SourceText> watched;
};

enum class Detail : std::uint8_t {
  nothing,  ///< Only what a judge would add.
  calls,    ///< For a program in which the other hooks do not compile.
  all
};

struct Rewritten {
  std::vector<SourceText> files;
  HookTable table;
};

/// `written` are the files as the user wrote them. The outline's first may have an entry point too.
Rewritten rewrite(const Outline& outline, std::span<const SourceText> written, Detail detail);

}  // namespace backtrack::compiled
