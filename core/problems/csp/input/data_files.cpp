#include "core/problems/csp/input/data_files.hpp"

#include <algorithm>
#include <set>

#include "core/problems/csp/input/syntax.hpp"

namespace backtrack::csp {
namespace {

struct Assignment {
  std::string_view name;
  std::size_t begin = 0;  ///< At the end of the line of the item before, if that is another line.
  std::size_t end = 0;
};

std::vector<Assignment> assignments_in(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  const auto place_of = [&](const Token& token) {
    return static_cast<std::size_t>(token.text.data() - text.data());
  };
  std::vector<Assignment> found;
  std::size_t begin = 0;
  for (auto first = tokens.begin(); first->kind != Token::Kind::end;) {
    const auto last = std::ranges::find(first, tokens.end() - 1, ";", &Token::text);
    const bool is_final = last->kind == Token::Kind::end;
    const std::size_t end = is_final ? text.size() : place_of(*last) + 1;
    if (first->kind == Token::Kind::word && first[1].text == "=")
      found.push_back({first->text, std::min(text.find('\n', begin), place_of(*first)), end});
    begin = end;
    first = is_final ? last : last + 1;
  }
  return found;
}

}  // namespace

std::string without_values_of(std::string_view data, std::string_view model) {
  std::set<std::string_view> names;
  for (const Assignment& it : assignments_in(data)) names.insert(it.name);
  std::string rest;
  std::size_t copied = 0;
  for (const Assignment& it : assignments_in(model)) {
    if (!names.contains(it.name)) continue;
    rest += model.substr(copied, it.begin - copied);
    copied = it.end;
  }
  return rest += model.substr(copied);
}

}  // namespace backtrack::csp
