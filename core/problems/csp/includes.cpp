#include "core/problems/csp/includes.hpp"

#include "core/problems/csp/syntax.hpp"

namespace backtrack::csp {

Includes includes_of(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  Includes found{{}, tokens.size() == 1 || tokens[tokens.size() - 2].text == ";"};
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const Token& name = tokens[at + 1];
    const Token& last = tokens[at + 2].kind == Token::Kind::end ? name : tokens[at + 2];
    if (tokens[at].text != "include" || (at > 0 && tokens[at - 1].text != ";") ||
        name.kind != Token::Kind::string || (&last != &name && last.text != ";"))
      continue;
    found.items.push_back({std::string(name.text.substr(1, name.text.size() - 2)),
                           static_cast<std::size_t>(tokens[at].text.data() - text.data()),
                           last.text.data() + last.text.size() - text.data() + std::size_t{0},
                           last.line});
  }
  return found;
}

}  // namespace backtrack::csp
