// Finds why a recursion never ends: it passes its base case, or calls itself just as it was called.
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::program {
namespace {

/// The call's function, and its arguments other than the collections that only grow on the way
/// down.
std::vector<int> arguments_of(const History& history, int call, int deepest) {
  const Recording& recording = history.recording;
  std::vector<int> key{recording.calls[call].function};
  for (const int variable : recording.variables_in(history.entry(call))) {
    const ValueId last = recording.value_in(history.entry(deepest), variable);
    const bool is_endless = last != none && (recording.values[last].length > 100 ||
                                             recording.atom(last).ends_with("…"));
    if (!is_endless && (history.is_parameter(call, variable) ||
                        !recording.is_atom(recording.value_in(history.entry(call), variable))))
      key.push_back(recording.value_in(history.entry(call), variable));
  }
  return key;
}

void find_repeated_call(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;

  std::vector<int> path;
  for (int call = static_cast<int>(recording.calls.size()) - 1; call != none;
       call = recording.calls[call].parent)
    path.push_back(call);
  std::map<std::vector<int>, int> times;
  for (auto call = path.rbegin(); call != path.rend(); ++call)
    ++times[arguments_of(history, *call, path.front())];
  std::set<std::vector<int>> seen;
  for (auto call = path.rbegin(); call != path.rend(); ++call) {
    const std::vector<int> key = arguments_of(history, *call, path.front());
    const bool has_object = std::any_of(key.begin() + 1, key.end(), [&](ValueId id) {
      return recording.atom(id).starts_with('<') &&
             id != recording.value_in(history.entry(*call),
                                      recording.variables_in(history.entry(*call))[0]);
    });
    if (times[key] < 10 || has_object || seen.insert(key).second) continue;
    const int moment = recording.calls[*call].entered;
    found.findings.push_back(
        {Finding::Kind::no_progress, recording.moments[moment].line,
         recording.function_of(*call).name, moment, "makes a call that is no nearer to an end",
         fmt::format("{} is already under way, further up.", name_of_call(recording, *call))});
    return;
  }
}

/// A base case that was true, in a call that went on and never returned.
std::optional<Finding> base_case_without_return(const History& history, int call) {
  const Recording& recording = history.recording;
  for (const int index : history.of_call[call]) {
    const LineRun& run = *history.actions[index].run;
    if (run.outcome != true || std::ranges::count(history.goal_tests(), run.statement) == 0)
      continue;
    if (!is_inside(recording, history.actions[history.of_call[call].back()].run->statement,
                   run.statement))
      return Finding{Finding::Kind::no_progress, recording.statements[run.statement].line,
                     recording.function_of(call).name, run.moment,
                     "is a base case, and the call goes on after it"};
  }
  return std::nullopt;
}

/// A test for 0, of an argument that steps from above 0 to below it.
std::optional<Finding> base_case_stepped_over(const History& history, int call) {
  const Recording& recording = history.recording;
  const int parent = recording.calls[call].parent;
  if (parent == none) return std::nullopt;
  for (const int variable : recording.variables_in(history.entry(call))) {
    const auto number_in = [&](int it) {
      const ValueId id = recording.value_in(history.entry(it), variable);
      return id == none ? 0 : parse_integer(recording.atom(id)).value_or(0);
    };
    const std::string& name = recording.variables[variable].name;
    const auto test = std::ranges::find_if(recording.statements, [&](const Statement& it) {
      return it.text == fmt::format("if {} == 0:", name);
    });
    if (number_in(parent) > 0 && number_in(call) < 0 && test != recording.statements.end())
      return Finding{Finding::Kind::no_progress, test->line, recording.function_of(call).name,
                     recording.calls[call].entered,
                     fmt::format("stops only at 0, and {} steps over that", name)};
  }
  return std::nullopt;
}

}  // namespace

void find_endless_calls(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  const bool is_endless = recording.message.starts_with("RecursionError") ||
                          recording.message.starts_with("Stack overflow");
  const bool is_out_of_range =
      contains(std::string_view(recording.message).substr(0, recording.message.find(':')), "Index");
  if (recording.calls.empty() || !(is_endless || is_out_of_range)) return;
  for (int call = 0; call < std::ssize(recording.calls); ++call) {
    if (recording.calls[call].left != none || (!is_endless && !history.children[call].empty()))
      continue;
    std::optional<Finding> finding = base_case_without_return(history, call);
    if (!finding && is_endless) finding = base_case_stepped_over(history, call);
    if (finding) return found.findings.push_back(*finding);
  }
  if (is_endless) find_repeated_call(history, found);
}

}  // namespace backtrack::program
