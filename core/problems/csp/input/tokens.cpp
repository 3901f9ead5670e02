// Cuts the text of a model into tokens.
#include <algorithm>
#include <array>
#include <tuple>

#include "core/problems/csp/input/syntax.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

/// Each symbol as it may be typed, and as the parser knows it. The longer ones come first.
constexpr auto spellings = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"<->", "<->"}, {"->", "->"},   {"<-", "<-"},   {"<=", "<="}, {">=", ">="}, {"!=", "!="},
     {"==", "="},    {"/\\", "/\\"}, {"\\/", "\\/"}, {"..", ".."}, {"::", "::"}, {"++", "++"},
     {"[|", "[|"},   {"|]", "|]"},   {"≠", "!="},    {"≤", "<="},  {"≥", ">="},  {"∧", "/\\"},
     {"∨", "\\/"},   {"¬", "not"},   {"→", "->"},    {"←", "<-"},  {"↔", "<->"}, {"∈", "in"},
     {"−", "-"},     {"–", "-"}});

bool is_in_word(char c) { return (c > 0 && c < 127 && is_letter(c)) || is_digit(c) || c == '_'; }

/// A string can hold \(expressions), and those can hold strings.
std::size_t string_length(std::string_view text, int line) {
  std::string closers = "\"";
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool is_in_string = closers.back() == '"';
    if (is_in_string && text[at] == '\n') break;
    if (is_in_string && text[at] == '\\') {
      if (text.substr(++at).starts_with('(')) closers += ')';
    } else if (text[at] == closers.back()) {
      closers.pop_back();
    } else if (!is_in_string && (text[at] == '"' || text[at] == '(')) {
      closers += text[at] == '"' ? '"' : ')';
    }
    if (closers.empty()) return at + 1;
  }
  refuse_line(line, "this string has no closing quote");
}

/// The length of a Markdown fence, with the name of the language if that is all that follows it.
std::size_t fence_length(std::string_view text) {
  const std::size_t end = std::ranges::find_if_not(text.substr(3), is_in_word) - text.begin();
  const std::size_t next = text.find_first_not_of(" \t\r", end);
  return next == std::string_view::npos || text[next] == '\n' ? end : 3;
}

/// The length of the blanks or the comment at the front of the text.
std::size_t gap_length(std::string_view text, int line) {
  if (text.starts_with('%')) return std::min(text.find('\n'), text.size());
  if (text.starts_with("```")) return fence_length(text);
  if (text.starts_with("/**/") || text.starts_with("/***/"))
    refuse_line(line, "to MiniZinc, this only begins a comment; write /* */ for an empty one");
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    if (end == std::string_view::npos) refuse_line(line, "this comment has no closing */");
    return end + 2;
  }
  return std::min(text.find_first_not_of(" \t\r\n"), text.size());
}

/// The token, and how much of the text it takes.
std::pair<Token, std::size_t> first_token(std::string_view text, int line) {
  const auto of_length = [&](Token::Kind kind, std::size_t length) {
    return std::pair(Token{kind, text.substr(0, length), line}, length);
  };
  if (text.front() == '"') return of_length(Token::Kind::string, string_length(text, line));
  const bool is_number = is_digit(text.front());
  std::size_t end = 0;
  while (end < text.size() &&
         (is_in_word(text[end]) ||
          (is_number && text[end] == '.' && end + 1 < text.size() && is_digit(text[end + 1]))))
    ++end;
  if (!is_number && end > max_name_length)
    refuse_line(line, "a name may have {} characters", with_commas(max_name_length));
  if (end > 0) return of_length(is_number ? Token::Kind::number : Token::Kind::word, end);
  for (const auto& [typed, known] : spellings) {
    if (text.starts_with(typed)) return {{Token::Kind::symbol, known, line}, typed.size()};
  }
  std::string_view rest = text;
  take_character(rest);
  return of_length(Token::Kind::symbol, text.size() - rest.size());
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text) {
  if (text.size() > max_model_bytes) refuse("a model may have 1 MB");
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = gap_length(text, line);
    if (length == 0) std::tie(tokens.emplace_back(), length) = first_token(text, line);
    line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
    text.remove_prefix(length);
  }
  tokens.push_back({Token::Kind::end, "", tokens.empty() ? 1 : tokens.back().line});
  return tokens;
}

}  // namespace backtrack::csp
