// What the head of a function says, and which function a call means.
#include "app/recorders/syntax/outline.hpp"
#include "core/input/row.hpp"

namespace backtrack::compiled {
namespace {

Tokens without_modifiers(Tokens type) {
  for (;;) {
    type = type.from(after_annotations(type, 0));
    if (type[0] == "<") {
      type = type.from(type.after_type_arguments(0));
    } else if (type[0].is_one_of("public private protected static final abstract synchronized "
                                 "strictfp default inline virtual explicit friend extern")) {
      type = type.from(1);
    } else {
      return type.between(0, type.find("override noexcept requires"));
    }
  }
}

bool is_within(const Outline& outline, int inner, int outer) {
  while (inner != none && inner != outer) inner = outline.classes[inner].outer;
  return inner != none;
}

}  // namespace

bool Function::is_constructor() const { return !is_lambda && without_modifiers(result).empty(); }

std::string Function::result_type() const {
  if (const Tokens type = without_modifiers(result); !type.empty()) return type.text();
  if (!is_lambda) return "void";
  for (std::size_t at = 0; at < body.size(); ++at) {
    if (body[at] == "return" && body[at + 1] == ";") return "void";
  }
  return body[0] != "{" || body.has_anywhere("return") ? "auto" : "void";
}

bool Function::is_own_name(std::string_view parameter) const {
  if (!is_lambda || parameters.empty() || !parameters[0].type.has("auto") ||
      parameter != parameters[0].name())
    return false;
  return std::ranges::adjacent_find(body, [&](const Token& one, const Token& next) {
           return one == parameter && next == "(";
         }) != body.end();
}

bool Function::takes(std::size_t arguments) const {
  const std::vector<Tokens> all =
      parameter_list.text() == "void" ? std::vector<Tokens>() : parameter_list.split_at_commas();
  const std::size_t required = first_index(all, [](Tokens it) { return it.has("= ..."); });
  return arguments >= required && (arguments <= all.size() || parameter_list.has("..."));
}

int Outline::callee_at(Tokens tokens, std::size_t at, const Function& caller) const {
  const Token& name = tokens[at];
  const bool is_applied = language == Language::java && tokens[at + 1] == "." &&
                          tokens[at + 2].is_word() && tokens[at + 3] == "(";
  const std::size_t list = is_applied ? at + 3 : at + 1;
  if (!name.is_word() || tokens[list] != "(") return none;
  if (caller.is_own_name(name.text)) return static_cast<int>(&caller - functions.data());
  const std::string_view qualifier = tokens.is_member(at) ? tokens[at - 2].text : "this";
  // A word before the name makes this a definition.
  const bool is_defined_here =
      tokens[at - 1].is_word() && !tokens[at - 1].is_one_of("return else do not and or yield");
  if (is_defined_here) return none;
  const std::size_t arguments = tokens.inside(list).split_at_commas().size();
  int found = none;
  for (int index = 0; index < std::ssize(functions); ++index) {
    const Function& it = functions[index];
    if (name != it.name() || (language == Language::java && is_applied != it.is_lambda)) continue;
    const bool is_in_reach = qualifier == "this" ? is_within(*this, caller.owner, it.owner)
                                                 : qualifier == classes[it.owner].name;
    if (!is_in_reach || !it.takes(arguments)) continue;
    if (found != none) return none;  // The run will tell the overloads apart.
    found = index;
  }
  return found;
}

}  // namespace backtrack::compiled
