#include "app/recorders/syntax/tokens.hpp"

#include "core/input/row.hpp"

namespace backtrack::compiled {
namespace {

constexpr Token no_token;
constexpr std::size_t longest_type_arguments = 100;

}  // namespace

bool Token::is_one_of(std::string_view choices) const { return is_among(text, choices); }

const Token& Tokens::operator[](std::size_t at) const {
  return at < size() ? tokens_[at] : no_token;
}

Tokens Tokens::between(std::size_t first, std::size_t end) const {
  end = std::min(end, size());
  return first < end ? Tokens(tokens_.subspan(first, end - first)) : Tokens();
}

std::size_t Tokens::after(std::size_t at) const { return at + (*this)[at].to_closer + 1; }

std::size_t Tokens::after_type_arguments(std::size_t at) const {
  if ((*this)[at] != "<") return after(at);
  std::ptrdiff_t depth = 0;
  for (std::size_t i = at; i < std::min(size(), at + longest_type_arguments); i = after(i)) {
    const Token& token = tokens_[i];
    if (token == "<") {
      ++depth;
    } else if (token.is_one_of("> >> >>>")) {
      if (depth -= std::ssize(token.text); depth <= 0) return i + 1;
    } else if (token.kind == Token::Kind::symbol && !token.is_one_of(", :: . ? * & ... ( [ + -")) {
      break;
    }
  }
  return at + 1;
}

std::size_t Tokens::find(std::string_view choices, std::size_t first) const {
  while (first < size() && !tokens_[first].is_one_of(choices)) first = after(first);
  return std::min(first, size());
}

bool Tokens::has_anywhere(std::string_view choices) const {
  return std::ranges::any_of(tokens_, [&](const Token& it) { return it.is_one_of(choices); });
}

std::vector<Tokens> Tokens::split_at_commas() const {
  std::vector<Tokens> pieces;
  std::size_t first = 0;
  for (std::size_t at = 0; at < size(); at = after_type_arguments(at)) {
    if (tokens_[at] == ",") pieces.push_back(between(std::exchange(first, at + 1), at));
  }
  if (!empty()) pieces.push_back(from(first));
  return pieces;
}

std::string Tokens::text() const {
  std::string text;
  const char* end = nullptr;
  for (const Token& token : tokens_) {
    if (end != nullptr && end != token.text.data()) text += ' ';
    text += token.text;
    end = token.text.data() + token.text.size();
  }
  return text;
}

}  // namespace backtrack::compiled
