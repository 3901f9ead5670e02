#include "core/problems/csp/input/token_stream.hpp"

#include <array>

#include "core/input/row.hpp"
#include "core/problems/csp/expression.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"

namespace backtrack::csp {
namespace {

/// MiniZinc has these words and symbols, and our subset does not.
constexpr auto left_out =
    std::to_array<std::string_view>({"annotation", "any", "case", "default", "infinity", "list",
                                     "opt", "record", "superset", "symdiff", "tuple", "type", "_"});
constexpr auto keywords = std::to_array<std::string_view>(
    {"ann",       "array",    "bool",     "constraint", "div",       "else",   "elseif",  "endif",
     "enum",      "false",    "float",    "function",   "if",        "in",     "include", "int",
     "let",       "maximize", "minimize", "mod",        "not",       "of",     "output",  "par",
     "predicate", "satisfy",  "set",      "solve",      "string",    "test",   "then",    "true",
     "var",       "where",    "xor",      "diff",       "intersect", "subset", "union"});
/// An operand follows each of these.
constexpr auto connectives = std::to_array<std::string_view>(
    {"default", "diff", "div", "else", "elseif", "if", "in", "intersect", "let", "mod", "not",
     "subset", "superset", "symdiff", "then", "union", "xor"});
constexpr auto item_words = std::to_array<std::string_view>(
    {"annotation", "constraint", "enum", "function", "include", "predicate", "solve", "var"});

/// The bracket that closes this one; 0 if it opens none.
char closer_of(const Token& token) {
  if (token.text == "(") return ')';
  if (token.text == "{") return '}';
  return token.text == "[" || token.text == "[|" ? ']' : '\0';
}

bool is_closer(const Token& token) {
  return token.text == ")" || token.text == "}" || token.text == "]" || token.text == "|]";
}

/// Whether the token ends an expression, unless that is in the braces of a `let`.
bool ends_item(const Token& token) {
  return token.kind == Token::Kind::end || token.text == ";" ||
         std::ranges::count(item_words, token.text) > 0;
}

/// "; did you mean 'maximize'?" for a word that is nearly one of the longer keywords.
std::string keyword_like(const Token& token) {
  constexpr auto longer =
      std::to_array<std::string_view>({"array", "constraint", "function", "include", "maximize",
                                       "minimize", "output", "predicate", "satisfy", "solve"});
  return std::ranges::count(longer, token.text) > 0 ? "" : did_you_mean(token.text, longer);
}

}  // namespace

void TokenStream::fail(std::string_view wanted) const {
  const Token& found = peek();
  if (std::ranges::count(left_out, found.text) > 0)
    refuse_line(found.line, "{}", not_in_subset(found.text));
  if (found.text == "&" || found.text == "!" || (found.text == "|" && peek(1).text == "|"))
    refuse_line(found.line, "in MiniZinc, 'and' is /\\, 'or' is \\/, and 'not' is a word");
  if (found.kind == Token::Kind::symbol && (found.text.front() & 0x80) != 0)
    refuse_line(found.line, "{} cannot be read; a name has only A to Z, digits and _",
                in_quotes(found.text));
  // What is missing belongs to the line before, if the next token starts a new one.
  const bool is_lack = at_ > 0 && wanted.starts_with('\'');
  refuse_line(is_lack ? tokens_[at_ - 1].line : found.line, "{} should come before {}{}", wanted,
              found.kind == Token::Kind::end ? "the end" : in_quotes(found.text),
              keyword_like(found).empty() && at_ > 0 ? keyword_like(tokens_[at_ - 1])
                                                     : keyword_like(found));
}

const Token& TokenStream::name() {
  const bool is_a_keyword = std::ranges::count(keywords, peek().text) > 0;
  if (is_a_keyword && is_among(peek(1).text, "; , = } ]"))
    refuse_line(peek().line, "{} is a keyword of MiniZinc, so it cannot be a name",
                in_quotes(peek().text));
  if (peek().kind != Token::Kind::word || std::ranges::count(left_out, peek().text) > 0 ||
      is_a_keyword)
    fail("a name or a value");
  if (peek().text.starts_with('_') && !is_letter(peek().text.at(1)))
    refuse_line(peek().line, "{} is no name: a name begins with a letter", in_quotes(peek().text));
  return take();
}

std::size_t TokenStream::bracket_length() const {
  std::size_t length = 0;
  int open = 0;
  do {
    const std::string_view text = peek(length).text;
    open += one_if(text == "(" || text == "[") - one_if(text == ")" || text == "]");
  } while (peek(++length).kind != Token::Kind::end && open > 0);
  return length;
}

bool TokenStream::is_at_data() const {
  for (std::size_t ahead = 0; peek(ahead).kind != Token::Kind::end; ++ahead) {
    const bool starts_item = ahead == 0 || peek(ahead - 1).text == ";";
    if (starts_item && (peek(ahead).kind != Token::Kind::word || peek(ahead + 1).text != "="))
      return false;
  }
  return at_ > 0 && tokens_[at_ - 1].line < peek().line;
}

void TokenStream::skip_brackets() {
  std::string closers;
  int braces = 0;
  do {
    const Token& next = peek();
    if (closer_of(next) != 0) {
      closers += closer_of(next);
    } else if (is_closer(next) && next.text.back() == closers.back()) {
      closers.pop_back();
    } else if (is_closer(next) || next.kind == Token::Kind::end ||
               (braces == 0 && ends_item(next))) {
      fail(in_quotes(closers.substr(closers.size() - 1)));
    }
    braces += one_if(next.text == "{") - one_if(next.text == "}");
    take();
  } while (!closers.empty());
}

void TokenStream::skip_annotations() {
  while (accept("::")) {
    if (peek().kind == Token::Kind::string || peek().kind == Token::Kind::number ||
        peek().text == "output") {
      take();
      continue;
    }
    if (peek().text != "(") name();
    if (peek().text == "(") skip_brackets();
  }
}

void TokenStream::skip_label() {
  if (!accept("::")) return;
  if (peek().kind != Token::Kind::string) fail("a name in quotes");
  take();
}

void TokenStream::skip_output() {
  skip_label();
  bool has_operand = false;
  while (!ends_item(peek()) && !is_closer(peek()) && peek().text != ":" &&
         peek().text != "output") {
    const Token& next = peek();
    const bool is_operator = std::ranges::count(connectives, next.text) > 0 ||
                             (next.kind == Token::Kind::symbol && closer_of(next) == 0);
    const bool can_follow_operand =
        is_operator || next.text == "(" || next.text == "[" || next.text == "endif";
    if (has_operand && !can_follow_operand) return;
    has_operand = !is_operator;
    if (closer_of(next) != 0) {
      skip_brackets();
    } else {
      take();
    }
  }
  if (!has_operand) fail("a name or a value");
}

std::string not_in_subset(std::string_view word) {
  return in_quotes(word) + " is not in our subset of MiniZinc" +
         (word == "/"         ? "; whole numbers are divided by 'div'"
          : word == "var set" ? "; use an array of 'var bool'"
                              : "");
}

}  // namespace backtrack::csp
