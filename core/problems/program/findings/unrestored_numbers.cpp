// Finds a number or a string that is stepped for one choice, and still stepped for the next.
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

/// As in `total += x`, or `word = word + letter`.
bool builds_on_itself(std::string_view text, std::string_view name) {
  return text.starts_with(name) &&
         (contains(text, "+=") || contains(text, "-=") || contains(text, "|=") ||
          text.substr(name.size()).starts_with(fmt::format(" = {} ", name)));
}

bool matters_at_goal(const History& history, std::string_view name, int change) {
  const Recording& recording = history.recording;
  return std::ranges::any_of(history.goal_tests(), [&](int test) {
    if (is_inside(recording, change, test)) return false;
    for (int i = test; i < std::ssize(recording.statements) && is_inside(recording, i, test); ++i) {
      const Statement& it = recording.statements[i];
      if (it.text == "else:" && it.parent == test) break;
      if (mentions(it.text, name) && (i != test || contains(it.text, "==")) &&
          !builds_on_itself(it.text, name))
        return true;
    }
    return false;
  });
}

/// It grows by more than a count does, and the best of its values is kept.
bool is_a_score(const Recording& recording, int change, std::string_view name) {
  return !recording.statements[change].text.ends_with("= 1") &&
         std::ranges::any_of(recording.statements, [&](const Statement& it) {
           return mentions(it.text, name) &&
                  (contains(it.text, "= max(") || contains(it.text, "= min("));
         });
}

/// Whether the call takes back a change to some collection, and so is one that backtracks.
bool undoes_something(const History& history, int call) {
  std::map<int, ValueId> first;
  for (const int index : history.of_call[call]) {
    for (const Change& change : history.changes(history.actions[index])) {
      if (history.recording.is_atom(change.before) || history.is_local(call, change.variable))
        continue;
      if (first.try_emplace(change.variable, change.before).first->second == change.after)
        return true;
    }
  }
  return false;
}

/// The call's only way of changing the variable, from its first such change on.
struct Stepping {
  int statement;
  int child = none;  ///< The first recursive call after it.
  int child_after_repeat = none;
  bool has_repeated = false;
  bool is_taken_back = false;
};

std::map<int, Stepping> steppings_in(const History& history, int call) {
  std::map<int, Stepping> all;
  bool has_children = false;
  for (const int index : history.of_call[call]) {
    const Action& action = history.actions[index];
    for (const Change& change : history.changes(action)) {
      const std::string& name = history.recording.variables[change.variable].name;
      if (const auto known = all.find(change.variable); known != all.end()) {
        Stepping& it = known->second;
        (it.statement == action.run->statement ? it.has_repeated : it.is_taken_back) = true;
      } else if (!has_children && history.recording.is_atom(change.before) &&
                 !history.is_local(call, change.variable) &&
                 builds_on_itself(history.statement(action).text, name)) {
        all.insert({change.variable, {action.run->statement}});
      }
    }
    if (action.children.empty()) continue;
    has_children = true;
    for (auto& [variable, it] : all) {
      if (it.child != none && it.has_repeated && it.child_after_repeat == none)
        it.child_after_repeat = action.children[0];
      if (it.child == none) it.child = action.children[0];
    }
  }
  return all;
}

}  // namespace

void find_unrestored_numbers(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  std::set<int> judged;
  for (int call = 0; call < std::ssize(recording.calls) &&
                     recording.calls[call].entered <= recording.complete_until;
       ++call) {
    for (const auto& [variable, it] : steppings_in(history, call)) {
      if (it.child == none || it.is_taken_back || history.has_succeeded(it.child)) continue;
      const int loop = loop_round(recording, it.statement);
      const bool piles_up =
          it.child_after_repeat != none && loop != none && is_for_loop(recording.statements[loop]);
      const int left = recording.calls[call].left;
      const bool is_left = !history.is_parameter(call, variable) && left != none &&
                           left <= recording.complete_until && !history.has_succeeded(call) &&
                           undoes_something(history, call) &&
                           recording.value_in(history.exit(0), variable) !=
                               recording.value_in(history.entry(0), variable);
      if (!(piles_up || is_left) || !judged.insert(it.statement).second) continue;
      const std::string& name = recording.variables[variable].name;
      if (!(piles_up && is_a_score(recording, it.statement, name)) &&
          !matters_at_goal(history, name, it.statement))
        continue;
      found.findings.push_back(
          {Finding::Kind::not_undone, recording.statements[it.statement].line,
           std::string(last_name(name)),
           piles_up ? recording.calls[it.child_after_repeat].entered : left,
           fmt::format("changes {}, and nothing changes it back", last_name(name)),
           piles_up ? "This call still has the choice that was made for the one before."
                    : what_a_call_leaves(history, call, variable)});
    }
  }
}

}  // namespace backtrack::program
