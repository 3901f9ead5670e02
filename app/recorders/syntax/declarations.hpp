// Reads the declaration of variables: of locals, parameters, fields or globals.
#pragma once

#include "app/recorders/syntax/tokens.hpp"

namespace backtrack::compiled {

/// Take `static int *rows[8] = {0}` as the example.
struct Variable {
  const Token* token;  ///< `rows`
  Tokens type;         ///< `static int`
  Tokens bounds = {};  ///< `[8]`
  Tokens value = {};   ///< `= {0}`
  int brackets = 0;    ///< 1
  int stars = 0;       ///< 1
  bool is_reference = false;
  /// Its first bracket stands for a pointer, as in a parameter or in `int (*rows)[8]`.
  bool has_decayed = false;

  std::string_view name() const { return token->text; }
  bool is_static() const { return type.has("static"); }
  /// Whether the subscript at that level, from 0, is applied to a pointer.
  bool is_pointer_at(int level) const {
    return (level == 0 && has_decayed) || (level >= brackets && level < brackets + stars);
  }
};

/// The variables that the tokens declare. They end before the semicolon. Anything else gives none.
std::vector<Variable> variables_declared_by(Tokens tokens, Language language);
/// Those of a list such as `int n, int board[]`. A parameter with no name is left out.
std::vector<Variable> parameters_in(Tokens list, Language language);
/// The place after any annotations and attributes that start at this one.
std::size_t after_annotations(Tokens tokens, std::size_t at);

inline constexpr std::string_view number_types =
    "bool _Bool char short int long signed unsigned float double size_t int8_t int16_t int32_t "
    "int64_t uint8_t uint16_t uint32_t uint64_t";

}  // namespace backtrack::compiled
