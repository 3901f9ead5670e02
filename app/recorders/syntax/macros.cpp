#include "app/recorders/syntax/macros.hpp"

#include <map>

#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

constexpr int deepest_macro = 4;

std::vector<Token> tokens_in(std::string_view body) { return scan(body, Language::java).tokens; }

bool shapes_statements(const Macro& macro, std::span<const Macro> all, int depth) {
  return std::ranges::any_of(tokens_in(macro.body), [&](const Token& token) {
    if (token.is_one_of("if else for while do switch return break continue goto ; { }"))
      return true;
    const auto inner = std::ranges::find(all, token.text, &Macro::name);
    return depth < deepest_macro && inner != all.end() && shapes_statements(*inner, all, depth + 1);
  });
}

std::string as_string(std::string_view argument) {
  std::string text = "\"";
  for (const char c : argument) text.append(c == '"' || c == '\\' ? 1 : 0, '\\') += c;
  return text + '"';
}

std::string body_with(const Macro& macro, std::span<const std::string> arguments) {
  const std::vector<Token> parts = tokens_in(macro.body);
  const Tokens body(parts);
  std::string text;
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] == "#") continue;
    const bool is_pasted = body[at - 1] == "#" && body[at - 2] == "#";
    const bool is_quoted = body[at - 1] == "#" && !is_pasted;
    const bool is_joined =
        at > 0 && body[at - 1].text.data() + body[at - 1].text.size() == body[at].text.data();
    if (!is_pasted && (!is_joined || is_quoted)) text += ' ';
    const std::vector<std::string_view> names =
        macro.parameters.value_or(std::vector<std::string_view>());
    const auto place = static_cast<std::size_t>(
        std::ranges::find(names, body[at] == "__VA_ARGS__" ? "..." : body[at].text) -
        names.begin());
    if (place == names.size()) {
      text += body[at].text;
    } else if (place < arguments.size()) {
      text += is_quoted ? as_string(arguments[place]) : arguments[place];
    }
  }
  return text + ' ';
}

/// The tokens begin with a parenthesis. It returns the place of its partner, and the arguments.
std::pair<std::size_t, std::vector<std::string>> arguments_in(Tokens tokens, std::size_t most) {
  std::vector<std::string> arguments;
  std::size_t at = 0;
  for (std::size_t depth = 0, first = 1; at < tokens.size(); ++at) {
    depth = tokens[at] == "(" ? depth + 1 : tokens[at] == ")" ? depth - 1 : depth;
    if (depth == 0 || (depth == 1 && tokens[at] == "," && arguments.size() + 1 < most))
      arguments.push_back(tokens.between(std::exchange(first, at + 1), at).text());
    if (depth == 0) break;
  }
  return {at, arguments};
}

std::string expanded_once(std::string_view text,
                          const std::map<std::string_view, const Macro*>& macros,
                          Language language) {
  const TokenizedText parts = scan(text, language);
  const Tokens tokens(parts.tokens);
  std::string result;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto found = macros.find(tokens[at].text);
    if (found == macros.end() || (found->second->parameters && tokens[at + 1] != "(")) continue;
    const Macro& macro = *found->second;
    const Token& first = tokens[at];
    std::vector<std::string> arguments;
    if (macro.parameters) {
      std::size_t length = 0;
      std::tie(length, arguments) = arguments_in(tokens.from(at + 1), macro.parameters->size());
      if (at += length + 1; at >= tokens.size()) break;
    }
    result.append(text.data(), first.text.data())
        .append(body_with(macro, arguments))
        .append(tokens[at].line - first.line, '\n');
    text.remove_prefix(tokens[at].text.data() + tokens[at].text.size() - text.data());
    if (result.size() > 2 * program::max_source_bytes)
      refuse_line(first.line, "the macros stand for too much text");
  }
  return result.append(text);
}

}  // namespace

bool shapes_statements(const Macro& macro, std::span<const Macro> all) {
  return shapes_statements(macro, all, 0);
}

std::string with_macros_expanded(std::string text, std::span<const Macro> macros,
                                 Language language) {
  std::map<std::string_view, const Macro*> chosen;
  for (const Macro& it : macros) {
    const bool names_itself = std::ranges::count(tokens_in(it.body), it.name, &Token::text) > 0;
    if (it.is_certain && !names_itself && std::ranges::count(macros, it.name, &Macro::name) == 1 &&
        shapes_statements(it, macros))
      chosen[it.name] = &it;
  }
  for (int depth = 0; depth <= deepest_macro && !chosen.empty(); ++depth)
    text = expanded_once(text, chosen, language);
  return text;
}

}  // namespace backtrack::compiled
