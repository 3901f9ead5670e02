#include "core/problems/program/findings/statements.hpp"

#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

/// Calls `test` with the text before and after each use of the name, until it returns true.
bool any_use(std::string_view text, std::string_view name, const auto& test) {
  name = last_name(name);
  for (std::size_t at = text.find(name); !name.empty() && at != std::string_view::npos;
       at = text.find(name, at + 1)) {
    std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + name.size());
    if ((!before.empty() && is_word_character(before.back())) ||
        (!after.empty() && is_word_character(after.front())))
      continue;
    if (before.ends_with('.'))  // It belongs to an object, whose name goes too.
      before = before.substr(0, before.find_last_of(" ([,") + 1);
    if (test(before, after)) return true;
  }
  return false;
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts,
                             [&](std::string_view start) { return text.starts_with(start); });
}

bool ends_with_any(std::string_view text, std::initializer_list<std::string_view> ends) {
  return std::ranges::any_of(ends, [&](std::string_view end) { return text.ends_with(end); });
}

}  // namespace

std::string_view last_name(std::string_view name) { return name.substr(name.rfind('.') + 1); }

bool mentions(std::string_view text, std::string_view name) {
  return any_use(text, name, [](std::string_view, std::string_view) { return true; });
}

bool uses_whole(std::string_view text, std::string_view name) {
  return any_use(text, name, [](std::string_view before, std::string_view after) {
    return (ends_with_any(before, {"len(", "sum(", "all(", "join("}) && after.starts_with(')')) ||
           starts_with_any(after, {" ==", "==", ".size()"});
  });
}

bool reads_member(std::string_view text, std::string_view name) {
  return any_use(text, name, [](std::string_view before, std::string_view after) {
    return (after.starts_with('[') && !after.starts_with("[:]") && !before.empty()) ||
           ends_with_any(before, {" in ", "enumerate("}) ||
           starts_with_any(after, {".get(", ".count(", ".contains"});
  });
}

std::string_view callee_of(const Statement& statement) {
  return last_name(std::string_view(statement.text).substr(0, statement.text.find('(')));
}

bool is_test(const Statement& statement) {
  return starts_with_any(statement.text, {"if ", "elif ", "while "});
}

bool is_for_loop(const Statement& statement) { return statement.text.starts_with("for "); }

bool is_return(const Statement& statement) {
  return statement.text == "return" || starts_with_any(statement.text, {"return ", "return("});
}

bool gives_up(const Statement& statement) {
  constexpr std::array<std::string_view, 7> refusals{"", "None", "False", "0", "-1", "[]", "\"\""};
  return is_return(statement) &&
         std::ranges::count(refusals, trimmed(std::string_view(statement.text).substr(6))) > 0;
}

bool is_bare_call(const Statement& statement) {
  const std::string_view callee =
      std::string_view(statement.text).substr(0, statement.text.find('('));
  return statement.text.ends_with(')') && !is_return(statement) &&
         std::ranges::all_of(callee, [](char c) { return is_word_character(c) || c == '.'; });
}

bool has_recursive_call(const Recording& recording, const Statement& statement) {
  return !statement.text.starts_with("def ") &&
         std::ranges::any_of(recording.functions, [&](const Function& function) {
           return function.is_called && any_use(statement.text, function.name,
                                                [](std::string_view, std::string_view after) {
                                                  return after.starts_with('(');
                                                });
         });
}

bool is_inside(const Recording& recording, int inner, int outer) {
  while (inner != none && inner != outer) inner = recording.statements[inner].parent;
  return inner != none;
}

std::span<const Statement> body_of(const Recording& recording, int outer) {
  int end = outer + 1;
  while (end < std::ssize(recording.statements) && is_inside(recording, end, outer)) ++end;
  return std::span(recording.statements).subspan(outer + 1, end - outer - 1);
}

int loop_round(const Recording& recording, int statement) {
  int outer = recording.statements[statement].parent;
  while (outer != none && !starts_with_any(recording.statements[outer].text, {"for ", "while "}))
    outer = recording.statements[outer].parent;
  return outer;
}

}  // namespace backtrack::program
