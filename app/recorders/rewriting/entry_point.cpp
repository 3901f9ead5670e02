#include "app/recorders/rewriting/entry_point.hpp"

#include <ranges>

#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::string_view java_tree_node =
    "class TreeNode { int val; TreeNode left, right; TreeNode() {} TreeNode(int v) { val = v; } "
    "TreeNode(int v, TreeNode l, TreeNode r) { val = v; left = l; right = r; } }\n";
constexpr std::string_view java_list_node =
    "class ListNode { int val; ListNode next; ListNode() {} ListNode(int v) { val = v; } "
    "ListNode(int v, ListNode n) { val = v; next = n; } }\n";

/// A list as a judge writes it, `[[1,2],[3]]`, in the program's own language.
std::string list_for(const Variable& parameter, Tokens list, Language language) {
  const bool is_java_list = language == Language::java && parameter.type.has("<");
  std::string text;
  for (const Token& token : list) {
    if (token.is_one_of("[ {")) {
      text += is_java_list ? "new java.util.ArrayList<>(java.util.List.of(" : "{";
    } else if (token.is_one_of("] }")) {
      text += is_java_list ? "))" : "}";
    } else {
      // A judge writes a character in double quotes.
      const bool is_character =
          parameter.type.has("char") && token.text.size() == 3 && token.text[0] == '"';
      text += is_character ? fmt::format("'{}'", token.text[1]) : fmt::format(" {}", token.text);
    }
  }
  return text;
}

std::string variable_for(const Variable& parameter, Tokens argument, const std::string& name,
                         Language language) {
  const bool is_list = argument[0].is_one_of("[ {");
  const std::string bounds = parameter.stars > 0 ? "[]" : parameter.bounds.text();
  return fmt::format("{} {}{}{} = {}; ", parameter.type.text(),
                     std::string(std::max(parameter.stars - 1, 0), '*'), name, bounds,
                     is_list ? list_for(parameter, argument, language) : argument.text());
}

std::string new_object(const Outline& outline, const Function& method) {
  const Class& owner = outline.classes[method.owner];
  if (owner.is_namespace) return "";
  if (method.is_static)
    return fmt::format("{}{}", owner.name, outline.language == Language::java ? "." : "::");
  return fmt::format("{}{}().", outline.language == Language::java ? "new " : "", owner.name);
}

/// The last call in an expression.
struct LastCall {
  std::size_t list = 0;  ///< The place of its arguments.
  const Function* function = nullptr;
};

LastCall last_call_in(Tokens expression, const Outline& outline) {
  LastCall call;
  for (std::size_t at = 0; at < expression.size(); at = expression.after(at)) call.list = at;
  if (expression[call.list] != "(") return call;
  const std::vector<Tokens> arguments = expression.inside(call.list).split_at_commas();
  for (const Function& it : outline.functions) {
    const bool is_better = call.function == nullptr || call.function->is_recursive;
    if (expression[call.list - 1] == it.name() && !it.is_lambda && it.takes(arguments.size()) &&
        is_better)
      call.function = &it;
  }
  return call;
}

/// A judge writes `nums = [1,2]`.
Tokens without_name(Tokens argument, const Variable& parameter) {
  return argument[0] == parameter.name() && argument[1] == "=" ? argument.from(2) : argument;
}

struct Evaluation {
  std::string variables;  ///< The statements that come first.
  std::string expression;
  bool has_value = true;
};

Evaluation evaluation_of_call(Tokens expression, LastCall call, const Outline& outline) {
  const Function& function = *call.function;
  const std::string_view owner = outline.classes[function.owner].name;
  const bool is_void = function.result_type() == "void";
  // A judge looks at what a method with no result has made of its first argument.
  const bool works_in_place = is_void && owner == "Solution" && !function.parameters.empty() &&
                              (function.parameters[0].is_reference ||
                               function.parameter_list.split_at_commas()[0].has("["));
  Evaluation made;
  std::vector<std::string> arguments;
  for (Tokens argument : expression.inside(call.list).split_at_commas()) {
    const std::size_t place = arguments.size();
    arguments.push_back(argument.text());
    if (place >= function.parameters.size()) continue;
    const Variable& parameter = function.parameters[place];
    argument = without_name(argument, parameter);
    // A list needs a type, and a reference of C++ needs a variable.
    const bool is_name = argument.size() == 1 && argument[0].is_word();
    const bool needs_variable =
        argument[0].is_one_of("[ {") ||
        (!is_name && (parameter.is_reference || (works_in_place && place == 0)));
    arguments.back() = needs_variable ? fmt::format("btl_argument_{}", place) : argument.text();
    if (needs_variable)
      made.variables += variable_for(parameter, argument, arguments.back(), outline.language);
  }
  const bool lacks_object = call.list == 1 || (call.list == 3 && expression[0] == owner);
  made.expression = fmt::format(
      "{}{}({})",
      lacks_object ? new_object(outline, function) : expression.between(0, call.list - 1).text(),
      function.name(), joined(arguments, ", "));
  if (works_in_place && !arguments.empty())
    made.variables += std::exchange(made.expression, arguments[0]) + "; ";
  made.has_value = !is_void || (works_in_place && !arguments.empty());
  return made;
}

std::string evaluation_of(Tokens expression, const Outline& outline) {
  const LastCall call = last_call_in(expression, outline);
  const auto [variables, text, has_value] =
      call.function != nullptr
          ? evaluation_of_call(expression, call, outline)
          : Evaluation{"", expression.text(),
                       !expression.empty() && !expression.has("System cout printf puts")};
  if (!has_value) return fmt::format("{}{};", variables, text);
  const std::string_view answer = outline.language == Language::java  ? "__recorder__.Hooks.answer("
                                  : outline.language == Language::cpp ? "btl::answer("
                                                                      : "BTL_PASS(btl_answer(), ";
  return fmt::format("{}{}{});", variables, answer, text);
}

/// The class of the first file in which the call can best be made, or 0.
int class_for_call(const Outline& outline, Tokens call) {
  int best = 0;
  for (const Function& it : outline.functions) {
    if (it.file == 0 && (best == 0 || call.has_anywhere(it.name()))) best = it.owner;
  }
  while (outline.classes[best].outer > 0) best = outline.classes[best].outer;
  return best;
}

TokenizedText tokens_of_call(std::string_view call, Language language) {
  try {
    return tokenize(call, language);
  } catch (const InputError& error) {
    refuse("The call is not {}: {}.", program::title_of(language), error.what());
  }
}

}  // namespace

std::string with_entry_point(const Outline& outline, std::string_view call) {
  const TokenizedText parts = tokens_of_call(call, outline.language);
  Tokens tokens(parts.tokens);
  while (tokens.back() == ";") tokens = tokens.between(0, tokens.size() - 1);
  std::size_t last = 0;
  while (tokens.from(last).has(";")) last = tokens.find(";", last) + 1;
  const std::string body =
      tokens.between(0, last).text() + evaluation_of(tokens.from(last), outline);

  Edits edits;
  const ParsedFile& file = outline.files.front();
  if (outline.language != Language::java) {
    if (const Function* main = outline.main()) edits.replace(*main->token, "btl_main");
    return fmt::format("{}\n\nstatic void {}(void) {{ {} }}\n", edits.applied_to(file),
                       entry_point_name, body);
  }
  const std::string method =
      fmt::format("static void {}() throws Throwable {{ {} }}", entry_point_name, body);
  const int owner = class_for_call(outline, tokens);
  if (owner == 0) return fmt::format("{}\nclass BtlStart {{ {} }}\n", file.source.text, method);
  edits.put_before(outline.classes[owner].body.back(), method);
  return edits.applied_to(file);
}

std::pair<std::string, std::string> provide_for_judge(const Outline& outline, Edits& edits) {
  const ParsedFile& file = outline.files.front();
  const Tokens tokens = file.tokens();
  const auto lacks = [&](std::string_view name) {
    return tokens.has_anywhere(name) && !outline.has_class(name);
  };
  const bool has_main = outline.main() != nullptr || tokens.has("btl_main");
  if (has_main || (!outline.has_class("Solution") && !file.parts.includes.empty())) return {};
  if (outline.language == Language::c) return {"#include \"judge.h\"\n", ""};
  if (outline.language == Language::cpp)
    return {fmt::format("{}{}#include \"judge.hpp\"\n",
                        lacks("TreeNode") ? "#define BTL_TREE_NODE\n" : "",
                        lacks("ListNode") ? "#define BTL_LIST_NODE\n" : ""),
            ""};
  if (!tokens.empty())
    edits.put_before(tokens[tokens[0] == "package" ? tokens.find(";") + 1 : 0],
                     "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                     "import java.math.*;");
  return {"", fmt::format("\n{}{}", lacks("TreeNode") ? java_tree_node : "",
                          lacks("ListNode") ? java_list_node : "")};
}

std::string class_to_load(const Outline& outline, const Function& method) {
  const ParsedFile& file = outline.files[method.file];
  std::string name;
  for (int index = method.owner; index > 0; index = outline.classes[index].outer)
    name = fmt::format("{}{}{}", outline.classes[index].name, name.empty() ? "" : "$", name);
  if (name.empty()) name = file.source.name.substr(0, file.source.name.rfind('.'));
  const Tokens tokens = file.tokens();
  if (tokens[0] != "package") return name;
  return fmt::format(
      "{}.{}",
      joined(tokens.between(1, tokens.find(";")) | std::views::transform(&Token::text), ""), name);
}

std::string advice_for(const Outline& outline) {
  const auto leads_to_recursion = [&](const Function& it) {
    return !it.is_lambda && !it.is_constructor() && !it.result.has("private") &&
           !it.name().starts_with("btl_") && it.name() != "main" &&
           std::ranges::any_of(it.reached,
                               [&](int callee) { return outline.functions[callee].is_recursive; });
  };
  const Function* best = nullptr;
  for (const Function& it : outline.functions) {
    if (leads_to_recursion(it) && (best == nullptr || (best->is_recursive && !it.is_recursive)))
      best = &it;
  }
  if (best == nullptr) return "No function called itself, so there is no tree.";
  return fmt::format("No recursive function was called. Give a call such as {}{}({}), with values.",
                     new_object(outline, *best), best->name(),
                     joined(best->parameters | std::views::transform(&Variable::name), ", "));
}

}  // namespace backtrack::compiled
