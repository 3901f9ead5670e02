#include "app/recorders/rewriting/hook_text.hpp"

#include "app/recorders/rewriting/objects.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {

std::string HookText::call(std::string_view hook) const {
  return fmt::format("{}{}", language_ == Language::java ? "__recorder__.Hooks." : "btl_", hook);
}

std::string HookText::put(const Visible& visible) const {
  const Variable& variable = visible.variable;
  std::string name = visible.qualifier + std::string(variable.name());
  if (language_ == Language::java) return name;
  if (language_ == Language::c)
    return visible.has_value ? put_in_c(outline_, variable, name, function_)
                             : "btl_put(0, BTL_NOTHING)";
  // With `using namespace std`, a global such as `count` would be ambiguous.
  if (visible.home == Visible::Home::global) name.insert(0, "::");
  const bool may_vary_in_length =
      variable.brackets > 0 && !variable.has_decayed && visible.home > Visible::Home::field;
  if (!may_vary_in_length) return fmt::format("btl::put({})", name);
  std::string type;
  std::string item = name;
  for (int level = 0; level < variable.brackets; ++level, item += "[0]")
    type += fmt::format("btl::Array(sizeof {}, ", item);
  return fmt::format("btl_put({}, {}btl::type_of({}){})", name, type, item,
                     std::string(variable.brackets, ')'));
}

std::string HookText::note(std::span<const Visible> variables) const {
  std::vector<std::string> parts;
  for (const Visible& it : variables) parts.push_back(put(it));
  if (language_ == Language::java)
    return fmt::format("{}(new Object[] {{{}}})", call("note"), joined(parts, ", "));
  parts.push_back(call("note()"));
  return fmt::format("({})", joined(parts, ", "));
}

std::string HookText::event(std::string_view hook, std::span<const Visible> variables) const {
  return fmt::format("{} && {}", call(hook), note(variables));
}

std::string HookText::statement(std::string_view hook, std::span<const Visible> variables) const {
  return fmt::format("if ({}) {{}}", event(hook, variables));
}

std::string HookText::give() const {
  static constexpr Token name{"btl_result", Token::Kind::word};
  const Tokens result = function_.result;
  Variable variable{&name, result};
  variable.stars =
      static_cast<int>(std::ranges::count(result, std::string_view("*"), &Token::text));
  return statement("give()", std::array{Visible{variable}});
}

HookText::Wrapper HookText::call_frame(int function, std::span<const Visible> variables) const {
  const int is_recursive = function_.is_recursive ? 1 : 0;
  if (language_ == Language::cpp)
    return {fmt::format("btl::Call btl_call({}, {}, [&] {{ {}; }});", function, is_recursive,
                        note(variables)),
            ""};
  const std::string enter =
      statement(fmt::format("enter({}, {})", function, is_recursive), variables);
  const std::string leave = statement(fmt::format("leave({})", function), variables);
  if (language_ == Language::c) return {enter, leave};
  return {enter + " try {",
          fmt::format("}} catch (Throwable btl_error) {{ {}; throw btl_error; }} finally {{ {} }}",
                      call("fail(btl_error)"), leave)};
}

HookText::Wrapper HookText::test(std::string_view event, int statement, int priority) const {
  const std::string test = call(fmt::format("test({}, {}, ", statement, priority));
  if (language_ == Language::java)
    return {fmt::format("{}{}, {}", call("then("), event, test), "))"};
  return {fmt::format("((void)({}), {}(", event, test), ") ? 1 : 0))"};
}

HookText::Wrapper HookText::term(int term, int priority) const {
  const std::string saw = language_ == Language::java  ? call("saw")
                          : language_ == Language::cpp ? "btl::saw"
                                                       : "BTL_SAW";
  return {fmt::format("{}({}, {}, ", saw, term, priority), ")"};
}

HookText::Wrapper HookText::hold(int statement) const {
  return {
      fmt::format("{}({}, ", language_ == Language::java ? call("hold") : "btl::hold", statement),
      ")"};
}

}  // namespace backtrack::compiled
