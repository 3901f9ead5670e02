// Cuts a text into tokens, and matches their brackets.
#include "app/recorders/syntax/directives.hpp"
#include "core/input/row.hpp"
#include "core/text/input_error.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::size_t deepest_bracket = 200;

class Tokenizer {
 public:
  Tokenizer(std::string_view text, Language language)
      : rest_(text), is_java_(language == Language::java) {}

  TokenizedText read() && {
    while (skip_space(), !rest_.empty()) {
      if (rest_.front() == '#' && !is_java_) {
        read_directive();
      } else {
        read_token();
      }
    }

    return std::move(made_);
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::size_t length_through(std::string_view closer, std::size_t from) const {
    const std::size_t at = rest_.find(closer, from);
    return at == std::string_view::npos ? rest_.size() : at + closer.size();
  }

  /// In C, a backslash at the end of a line joins the next to it.
  std::size_t length_of_line() const {
    std::size_t length = length_through("\n", 0);
    while (!is_java_ && length < rest_.size() && rest_.substr(0, length).ends_with("\\\n"))
      length = length_through("\n", length);
    return length;
  }

  void skip_space() {
    for (;;) {
      take(rest_.find_first_not_of(" \t\n\\"));
      if (rest_.starts_with("//")) {
        take(length_of_line());
      } else if (rest_.starts_with("/*")) {
        take(length_through("*/", 2));
      } else {
        return;
      }
    }
  }

  void read_directive() {
    std::string_view line = rest_.substr(0, length_of_line());
    // A comment that starts here may go on below.
    line = take(std::min(line.size(), contains(line, '"') ? line.size() : line.find("/*")));
    directives_.read(trimmed(line.substr(1, line.find("//") - 1)));
  }

  std::size_t length_of_quoted() const {
    const std::string_view quote = rest_.substr(0, is_java_ && rest_.starts_with(R"(""")") ? 3 : 1);
    for (std::size_t at = quote.size(); at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      if (rest_.substr(at).starts_with(quote)) return at + quote.size();
      if (rest_[at] == '\n' && quote.size() == 1) return at;
    }
    return rest_.size();
  }

  std::size_t length_of_number() const {
    std::size_t at = 1;
    while (at < rest_.size() && (is_word_character(rest_[at]) || contains(".'", rest_[at]) ||
                                 (contains("+-", rest_[at]) && contains("eE", rest_[at - 1]))))
      ++at;
    return at;
  }

  std::size_t length_of_symbol() const {
    constexpr std::string_view longer =
        ">>>= <<= >>= >>> ... <=> :: -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^=";
    std::size_t length = 4;
    while (length > 1 && !is_among(rest_.substr(0, length), longer)) --length;
    return length;
  }

  std::pair<Token::Kind, std::size_t> next_token() const {
    using enum Token::Kind;
    const char first = rest_.front();
    if (first == '"' || first == '\'') return {literal, length_of_quoted()};
    if (!is_java_ && rest_.starts_with("R\"") && contains(rest_.substr(0, 20), '('))
      return {literal,
              length_through(fmt::format("){}\"", rest_.substr(2, rest_.find('(') - 2)), 0)};
    if (is_digit(first) || (first == '.' && rest_.size() > 1 && is_digit(rest_[1])))
      return {literal, length_of_number()};
    if (length_of_name(rest_) > 0) return {word, length_of_name(rest_)};
    return {symbol, length_of_symbol()};
  }

  void read_token() {
    const auto [kind, length] = next_token();
    Token token{.kind = kind, .line = line_};
    token.text = take(length);
    token.selects_member = token.is_one_of(is_java_ ? ". ::" : ". :: ->");
    token.is_conditional = directives_.use() == Directives::Use::perhaps;
    if (directives_.use() != Directives::Use::never) made_.tokens.push_back(token);
  }

  std::string_view rest_;
  bool is_java_;
  int line_ = 1;
  TokenizedText made_;
  Directives directives_{made_};
};

void match_brackets(std::vector<Token>& tokens) {
  std::vector<Token*> open;
  for (Token& token : tokens) {
    if (token.is_one_of("( [ {")) {
      if (open.size() == deepest_bracket) refuse_line(token.line, "the brackets nest too deeply");
      open.push_back(&token);
    } else if (token.is_one_of(") ] }")) {
      if (open.empty() || !is_among(fmt::format("{}{}", open.back()->text, token.text), "() [] {}"))
        refuse_line(token.line, "this bracket has no partner");
      open.back()->to_closer = static_cast<int>(&token - open.back());
      open.pop_back();
    }
  }
  if (!open.empty()) refuse_line(open.back()->line, "a bracket is not closed");
}

}  // namespace

TokenizedText scan(std::string_view text, Language language) {
  return Tokenizer(text, language).read();
}

TokenizedText tokenize(std::string_view text, Language language) {
  TokenizedText parts = scan(text, language);
  match_brackets(parts.tokens);
  return parts;
}

}  // namespace backtrack::compiled
