#include "core/problems/program/findings/history.hpp"

#include "core/problems/program/findings/statements.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {

bool says_no(const Recording& recording, ValueId id) {
  constexpr std::array<std::string_view, 7> refusals{"None", "False", "0",  "-1",
                                                     "''",   "\"\"",  "inf"};
  if (id == none) return true;
  return recording.is_atom(id) ? std::ranges::count(refusals, recording.atom(id)) > 0
                               : recording.values[id].length == 0;
}

History::History(const Recording& whole)
    : recording(whole), of_call(whole.calls.size()), children(whole.calls.size()) {
  add_actions();
  add_children();
  study_functions();
}

void History::add_actions() {
  for (const LineRun& run : recording.lines) {
    if (run.moment > recording.complete_until) break;
    if (run.call == none ||
        recording.statements[run.statement].function != recording.calls[run.call].function)
      continue;
    if (!of_call[run.call].empty()) actions[of_call[run.call].back()].after = run.scope;
    of_call[run.call].push_back(static_cast<int>(actions.size()));
    actions.push_back({&run});
  }
}

void History::add_children() {
  for (int call = 0; call < std::ssize(recording.calls); ++call) {
    const Call& made = recording.calls[call];
    if (!of_call[call].empty() && made.left <= recording.complete_until)
      actions[of_call[call].back()].after = exit(call);
    if (made.parent == none) continue;
    children[made.parent].push_back(call);
    const std::vector<int>& own = of_call[made.parent];
    const auto next = std::ranges::lower_bound(own, made.entered, {},
                                               [&](int it) { return actions[it].run->moment; });
    if (next != own.begin() && made.entered <= recording.complete_until)
      actions[*(next - 1)].children.push_back(call);
  }
}

void History::study_functions() {
  for (const Moment& moment : recording.moments) {
    if (moment.kind == Moment::Kind::result) result_lines_.insert(moment.line);
    if (moment.kind == Moment::Kind::leave && moment.value != none &&
        recording.atom(moment.value) == "False")
      fallible_.insert(recording.calls[moment.call].function);
  }
  for (int i = 0; i < std::ssize(recording.statements); ++i) {
    const Statement& it = recording.statements[i];
    if (it.text == "return False" || it.text == "return None" || it.text == "return True" ||
        it.text == "return []")
      fallible_.insert(it.function);
    // It stops at the first choice that works.
    if (is_return(it) && !gives_up(it) && loop_round(recording, i) != none)
      fallible_.insert(it.function);
    if (is_goal_test(i)) goal_tests_.push_back(i);
  }
}

bool History::is_goal_test(int test) const {
  const Statement& head = recording.statements[test];
  if (!is_test(head) || head.text.starts_with("while") || head.function == none ||
      !recording.functions[head.function].is_called || has_recursive_call(recording, head))
    return false;
  bool finds = false;
  for (int i = test + 1; i < std::ssize(recording.statements) && is_inside(recording, i, test);
       ++i) {
    const Statement& it = recording.statements[i];
    if (it.text == "else:" && it.parent == test) break;
    if (has_recursive_call(recording, it)) return false;
    finds |= (is_return(it) && !gives_up(it)) || stores_results(i) || contains(it.text, "+=") ||
             contains(it.text, ".append(") || it.text.starts_with("print(") ||
             it.text.starts_with("yield") || contains(it.text, "= min(") ||
             contains(it.text, "= max(");
  }
  return finds;
}

bool History::stores_results(int statement) const {
  const Statement& it = recording.statements[statement];
  return result_lines_.contains(it.line) &&
         (contains(it.text, ".append(") || contains(it.text, ".add(") ||
          contains(it.text, "+= [") || it.text.starts_with("yield"));
}

std::vector<Change> History::changes(const Action& action) const {
  std::vector<Change> found;
  const Scope before = action.run->scope;
  if (!action.children.empty()) return found;
  for (int at = before.first; const int variable : recording.variables_in(before)) {
    const Change change{variable, recording.ids[at++], recording.value_in(action.after, variable)};
    if (change.after != none && change.after != change.before) found.push_back(change);
  }
  return found;
}

Scope History::exit(int call) const {
  const int left = recording.calls[call].left;
  return left == none ? Scope{} : recording.moments[left].scope;
}

ValueId History::result(int call) const {
  const int left = recording.calls[call].left;
  return left == none ? none : recording.moments[left].value;
}

bool History::is_parameter(int call, int variable) const {
  return std::ranges::count(recording.function_of(call).parameters,
                            recording.variables[variable].name) > 0;
}

bool History::is_local(int call, int variable) const {
  const std::string& name = recording.variables[variable].name;
  const Function& function = recording.function_of(call);
  const std::string owner = name.substr(0, name.find('.'));
  return std::ranges::count(function.locals, owner) > 0 &&
         std::ranges::count(function.parameters, owner) == 0;
}

bool History::has_succeeded(int call) const {
  if (can_fail(recording.calls[call].function) && !says_no(recording, result(call))) return true;
  const Scope end = exit(call);
  return std::ranges::any_of(recording.variables_in(end), [&](int variable) {
    if (is_local(call, variable) || !recording.variables[variable].changes) return false;
    const ValueId now = recording.value_in(end, variable);
    const std::span boxed = recording.items(now);
    const bool was_unset = recording.atom(recording.variables[variable].first) == "None";
    if (is_parameter(call, variable))
      return boxed.size() == 1 && recording.atom(boxed[0]) == "True";
    return recording.atom(boxed.size() == 1 ? boxed[0] : now) == "True" ||
           (was_unset && recording.atom(now) != "None");
  });
}

}  // namespace backtrack::program
