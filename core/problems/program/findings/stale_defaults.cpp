// Finds a default argument that one search fills, and the next search gets.
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

/// The number of arguments that the text gives to the function, if it calls that.
std::optional<int> arguments_given(std::string_view text, const std::string& function) {
  const std::size_t start = text.find(function + "(");
  if (start == std::string_view::npos) return std::nullopt;
  int depth = 0;
  int count = 1;
  for (const char c : text.substr(start + function.size())) {
    depth += contains("([{", c) ? 1 : contains(")]}", c) ? -1 : 0;
    if (depth == 0) break;
    count += c == ',' && depth == 1 ? 1 : 0;
  }
  return count;
}

bool gets_default(const Recording& recording, int call, const std::string& name) {
  const Function& function = recording.function_of(call);
  const auto place = std::ranges::find(function.parameters, name) - function.parameters.begin() -
                     (function.parameters[0] == "self" ? 1 : 0);
  return std::ranges::any_of(recording.statements, [&](const Statement& it) {
    return it.line == recording.moments[recording.calls[call].entered].line &&
           !mentions(it.text, name) &&
           arguments_given(it.text, function.name).value_or(INT_MAX) <= place;
  });
}

/// A memo may serve the next search too, unless that has other data which its keys know nothing of.
bool is_out_of_date(const History& history, int earlier, int call, int variable) {
  const Recording& recording = history.recording;
  const ValueId held = recording.value_in(history.entry(call), variable);
  if (recording.values[held].kind != Value::Kind::dict) return true;
  const std::span entries = recording.items(held);
  if (entries.empty() || !recording.is_atom(entries[0]) || history.children[earlier].empty())
    return false;
  return std::ranges::any_of(recording.variables_in(history.entry(call)), [&](int other) {
    const ValueId data = recording.value_in(history.entry(earlier), other);
    return other != variable && history.is_parameter(call, other) &&
           data != recording.value_in(history.entry(call), other) &&
           std::ranges::all_of(history.children[earlier], [&](int child) {
             return recording.value_in(history.entry(child), other) == data;
           });
  });
}

}  // namespace

void find_stale_defaults(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  int second = 1;
  while (second < std::ssize(recording.calls) && recording.calls[second].parent != none) ++second;
  if (second >= std::ssize(recording.calls) ||
      recording.calls[second].function != recording.calls[0].function)
    return;
  for (const int variable : recording.variables_in(history.entry(second))) {
    const std::string& name = recording.variables[variable].name;
    const ValueId held = recording.value_in(history.entry(second), variable);
    if (!history.is_parameter(second, variable) || recording.is_atom(held) ||
        held != recording.value_in(history.exit(0), variable) ||
        held == recording.value_in(history.entry(0), variable) ||
        !gets_default(recording, second, name) || !is_out_of_date(history, 0, second, variable))
      continue;
    found.findings.push_back(
        {Finding::Kind::not_undone, recording.function_of(second).first_line, name,
         recording.calls[second].entered,
         fmt::format("makes {} only once, so each search gets what the last one left", name),
         fmt::format("This one starts with {}.", value_text(recording, held, 24))});
  }
}

}  // namespace backtrack::program
