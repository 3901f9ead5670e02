// The parser's place among the tokens of a model: looking ahead, taking, skipping, and saying what
// was expected.
#pragma once

#include <algorithm>

#include "core/problems/csp/input/syntax.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {

class TokenStream {
 public:
  explicit TokenStream(std::string_view text) : tokens_(tokens_of(text)) {}

  const Token& peek(std::size_t ahead = 0) const {
    return tokens_[std::min(at_ + ahead, tokens_.size() - 1)];
  }
  const Token& take() { return peek().kind == Token::Kind::end ? peek() : tokens_[at_++]; }
  /// Takes the next token if it is this one.
  bool accept(std::string_view text) { return peek().text == text && take().line > 0; }
  void expect(std::string_view text) {
    if (!accept(text)) fail(in_quotes(text));
  }
  /// Takes the next token, which must be an identifier.
  const Token& name();
  /// Throws `InputError`, since `wanted` should come next.
  [[noreturn]] void fail(std::string_view wanted) const;
  /// The number of tokens from the opening bracket that comes next to its partner, inclusive.
  std::size_t bracket_length() const;

  // Annotations and output items may use all of MiniZinc. They have no bearing on the solutions, so
  // we only find their ends, and take care to pass no other item on the way.

  void skip_annotations();
  /// Skips the label in `constraint :: "total" (x + y) = z`. The bracket is the constraint's.
  void skip_label();
  void skip_output();
  /// Whether a new line begins here, and all that is left is assignments. So it is with data that
  /// is pasted below a model, whose last item needs no semicolon.
  bool is_at_data() const;

 private:
  void skip_brackets();

  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

}  // namespace backtrack::csp
