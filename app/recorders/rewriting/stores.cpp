#include "app/recorders/rewriting/stores.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::string_view growers = "add addLast offer push_back emplace_back insert pb";
constexpr std::string_view shrinkers =
    "remove removeLast removeFirst poll pollLast pollFirst pop pop_back pop_front erase";

bool is_ever_shrunk(const Outline& outline, std::string_view name) {
  return std::ranges::any_of(outline.functions, [&](const Function& function) {
    const Tokens body = function.body;
    for (std::size_t at = 0; at < body.size(); ++at) {
      const Token& method = body[at + 2];
      if (body[at] == name && body.is_member(at + 2) &&
          (method.is_one_of(shrinkers) || (method == "clear" && function.is_recursive)))
        return true;
    }
    return false;
  });
}

bool is_read_in(Tokens body, std::string_view name) {
  for (std::size_t at = 0; at < body.size(); ++at) {
    const bool is_asked = body.is_member(at + 2) && !body[at + 2].is_one_of(growers);
    if (body[at] == name && (is_asked || body[at + 1] == "[" || body[at - 1] == ":")) return true;
  }
  return false;
}

/// `path`, of `new ArrayList<>(path)`.
std::string source_of(Tokens value, const Visibility& visibility) {
  const auto found = std::ranges::find_if(
      value, [&](const Token& it) { return visibility.find(it.text) != nullptr; });
  return std::string(found == value.end() ? "result" : found->text);
}

bool outlasts_call(const Visible& target, Language language) {
  const Variable& variable = target.variable;
  return target.is_shared() ||
         (target.home == Visible::Home::parameter &&
          (language == Language::java || variable.is_reference || variable.stars > 0));
}

}  // namespace

std::optional<FoundStore> store_in(Tokens tokens, const Outline& outline, const Function& function,
                                   const Visibility& visibility) {
  if (tokens[0] == "this") tokens = tokens.from(2);
  const Visible* target = visibility.find(tokens[0].text);
  if (target == nullptr || outline.language == Language::c) return std::nullopt;
  const bool is_java = outline.language == Language::java;
  const std::string name(tokens[0].text);
  // Only in Java does an assignment share a collection, and not copy it.
  if (is_java && target->is_shared() && tokens[1] == "=" && tokens[2].is_word() &&
      !target->variable.type.back().is_one_of("int long double boolean char String"))
    return FoundStore{{name, source_of(tokens.from(2), visibility), true}, tokens.between(0, 1)};

  const Tokens value = tokens.inside(3);
  if (!tokens.is_member(2) || !tokens[2].is_one_of(growers) || tokens.after(3) != tokens.size() ||
      !outlasts_call(*target, outline.language) || is_ever_shrunk(outline, name) ||
      value.has_anywhere(shrinkers) || value.empty() ||
      (value.split_at_commas().size() > 1 && tokens[2] != "emplace_back"))
    return std::nullopt;
  bool is_read = is_read_in(function.body, name);
  for (const int callee : function.reached)
    is_read |= is_read_in(outline.functions[callee].body, name);
  const Visible* source = visibility.find(value[0].text);
  const bool is_copy =
      is_java ? value.has_anywhere("new clone copyOf toString join valueOf")
              : value.size() == 1 && source != nullptr && source->variable.type.has("< string");
  return FoundStore{{name, source_of(value, visibility), false, is_copy, is_read}, value};
}

}  // namespace backtrack::compiled
