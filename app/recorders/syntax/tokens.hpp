// Cuts Java, C++ or C into tokens.
//
// Start here for this folder, which reads those languages just far enough to put hooks into them.
// outline.hpp finds a program's classes and functions, statements.hpp a function's statements, and
// declarations.hpp the variables of either. Whether the program is valid is left to its compiler.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/problems/program/recording.hpp"

namespace backtrack::compiled {

using program::Language;
using program::none;

struct Token {
  enum class Kind : std::uint8_t { symbol, word, literal };
  std::string_view text = {};
  Kind kind = Kind::symbol;
  int line = 0;
  int to_closer = 0;            ///< For an opening bracket, how many tokens on its partner is.
  bool is_conditional = false;  ///< It is under an `#if`, and so may not be compiled.
  bool selects_member = false;  ///< The arrow of C does, and that of Java does not.

  bool operator==(std::string_view other) const { return text == other; }
  /// The choices have spaces between them.
  bool is_one_of(std::string_view choices) const;
  bool is_word() const { return kind == Kind::word; }
};

/// A run of tokens. A place outside it holds an empty token, so a reader may look ahead freely.
class Tokens {
 public:
  Tokens() = default;
  explicit Tokens(std::span<const Token> tokens) : tokens_(tokens) {}

  const Token& operator[](std::size_t at) const;
  std::size_t size() const { return tokens_.size(); }
  bool empty() const { return tokens_.empty(); }
  auto begin() const { return tokens_.begin(); }
  auto end() const { return tokens_.end(); }
  const Token& back() const { return (*this)[size() - 1]; }

  Tokens between(std::size_t first, std::size_t end) const;
  Tokens from(std::size_t first) const { return between(first, size()); }
  /// What the bracket at that place encloses.
  Tokens inside(std::size_t at) const { return between(at + 1, after(at) - 1); }

  /// The place after this token, or after its partner if it opens a bracket.
  std::size_t after(std::size_t at) const;
  /// The same, but type arguments such as `<int, int>` count as a bracket too.
  std::size_t after_type_arguments(std::size_t at) const;
  /// The first of the choices that is in no bracket, or `size()`.
  std::size_t find(std::string_view choices, std::size_t first = 0) const;
  bool has(std::string_view choices) const { return find(choices) < size(); }
  bool has_anywhere(std::string_view choices) const;
  /// The pieces between the commas that are in no bracket. No tokens give no pieces.
  std::vector<Tokens> split_at_commas() const;
  /// Whether the token names a member of something, as in `a.b`, `a->b` and `a::b`.
  bool is_member(std::size_t at) const { return (*this)[at - 1].selects_member; }

  /// As written, but on one line and without comments.
  std::string text() const;

 private:
  std::span<const Token> tokens_;
};

struct Macro {
  std::string_view name;
  std::optional<std::vector<std::string_view>> parameters = {};
  std::string_view body = {};
  bool is_certain = true;  ///< It is under no `#if` that may be false.
};

/// All its views point into the text that was read.
struct TokenizedText {
  std::vector<Token> tokens;
  std::vector<Macro> macros;
  std::vector<std::string_view> includes;  ///< With their quotes or angle brackets.
};

/// It leaves out what is surely not compiled, and does not match the brackets.
TokenizedText scan(std::string_view text, Language language);
/// Throws `InputError` if the brackets do not match, or nest too deeply.
TokenizedText tokenize(std::string_view text, Language language);

}  // namespace backtrack::compiled
