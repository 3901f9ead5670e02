// Finds why a search ends with nothing: it drops a result, or leaves a loop too soon.
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

int outermost_call(const Recording& recording, int call) {
  while (recording.calls[call].parent != none) call = recording.calls[call].parent;
  return call;
}

bool has_failed(const History& history, int call) {
  return history.recording.calls[call].left != none &&
         says_no(history.recording, history.result(call));
}

/// Whether the program looks at what this outermost call returns.
bool is_result_used(const Recording& recording, int root) {
  const int line = recording.moments[recording.calls[root].entered].line;
  return std::ranges::none_of(recording.statements, [&](const Statement& it) {
    return it.line == line && is_bare_call(it) &&
           it.text.find('(') == it.text.find(recording.function_of(root).name + "(") +
                                    recording.function_of(root).name.size();
  });
}

bool has_left_no_trace(const History& history, int root) {
  const Recording& recording = history.recording;
  const Call& call = recording.calls[root];
  if (recording.moments[call.entered].printed != recording.moments[call.left].printed ||
      history.entry(root).shape == none)
    return false;
  return std::ranges::all_of(recording.variables_in(history.entry(root)), [&](int variable) {
    return recording.value_in(history.entry(root), variable) ==
           recording.value_in(history.exit(root), variable);
  });
}

bool is_found(const Recording& recording, ValueId result) {
  return !says_no(recording, result) && !recording.atom(result).starts_with('<');
}

/// It goes by calls and not by actions, since the first success may come after the last line.
void find_ignored_result(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  std::set<int> bare_lines;
  for (const Statement& it : recording.statements) {
    const auto callee = std::ranges::find(recording.functions, callee_of(it), &Function::name);
    if (is_bare_call(it) && callee != recording.functions.end() && callee->is_called)
      bare_lines.insert(it.line);
  }
  for (int call = 0; call < std::ssize(recording.calls); ++call) {
    const Call& made = recording.calls[call];
    const int line = recording.moments[made.entered].line;
    if (made.parent == none || !bare_lines.contains(line) ||
        !is_found(recording, history.result(call)) || !has_failed(history, made.parent))
      continue;
    const int root = outermost_call(recording, call);
    if (!has_failed(history, root) ||
        !(is_result_used(recording, root) || has_left_no_trace(history, root)))
      return;
    const std::string& name = recording.function_of(call).name;
    found.findings.push_back(
        {Finding::Kind::result_ignored, line, name, made.left,
         fmt::format("calls {}, and loses its result", name),
         fmt::format("Here {} {}, and nothing looks at that.", name_of_call(recording, call),
                     outcome_text(recording, recording.moments[made.left]))});
    return;
  }
}

/// A generator does nothing until something asks for its items.
void find_idle_generator(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  for (const Action& action : history.actions) {
    const Statement& it = history.statement(action);
    const std::string& name = recording.functions[it.function].name;
    if (!action.children.empty() || action.after.shape == none || !is_bare_call(it) ||
        callee_of(it) != name)
      continue;
    if (std::ranges::any_of(recording.statements, [&](const Statement& other) {
          return other.function == it.function && other.text.starts_with("yield");
        }))
      found.findings.push_back(
          {Finding::Kind::result_ignored, it.line, name, action.run->moment,
           fmt::format("calls the generator {}, and never asks for what it yields", name)});
    return;
  }
}

/// What one loop with a recursive call in it did, over the whole run.
struct LoopRecord {
  const Action* exit = nullptr;  ///< The first return that left it with nothing found.
  bool has_tried_twice = false;
  bool has_gone_round = false;
};

/// A test for equality picks the one way to go on, so there is no other to try.
bool is_dispatched(const Recording& recording, int statement, int loop) {
  for (int outer = recording.statements[statement].parent; outer != loop;
       outer = recording.statements[outer].parent) {
    const Statement& it = recording.statements[outer];
    if (has_recursive_call(recording, it) ||
        (contains(it.text, "==") && !contains(it.text, " and ")))
      return true;
  }
  return false;
}

bool has_part(const Recording& recording, ValueId whole, ValueId part, int levels) {
  return levels > 0 && std::ranges::any_of(recording.items(whole), [&](ValueId item) {
           return item == part || has_part(recording, item, part, levels - 1);
         });
}

/// Whether the call goes down a tree that it was given, where a key may well pick the one way.
bool descends_a_tree(const History& history, int call) {
  const Recording& recording = history.recording;
  if (history.children[call].empty()) return false;
  return std::ranges::any_of(recording.variables_in(history.entry(call)), [&](int variable) {
    const ValueId whole = recording.value_in(history.entry(call), variable);
    const ValueId part = recording.value_in(history.entry(history.children[call][0]), variable);
    if (part == none || !history.is_parameter(call, variable) ||
        recording.variables[variable].name == "self")
      return false;
    const Value::Kind kind = recording.values[whole].kind;
    const bool is_nested =
        kind != Value::Kind::atom && kind != Value::Kind::set && part != whole &&
        (has_part(recording, whole, part, 2) || contains(value_text(recording, whole, 200), "<"));
    return is_nested || (recording.atom(whole).starts_with('<') && part != whole);
  });
}

void note_loops(const History& history, int call, std::map<int, LoopRecord>& loops) {
  const Recording& recording = history.recording;
  int children = 0;
  int turns = 0;
  for (const int index : history.of_call[call]) {
    const Action& action = history.actions[index];
    const int statement = action.run->statement;
    if (loops.contains(statement) && ++turns > 1) loops[statement].has_gone_round = true;
    const auto loop = loops.find(loop_round(recording, statement));
    if (loop == loops.end()) continue;
    children += static_cast<int>(action.children.size());
    loop->second.has_tried_twice |= children > 1;
    const bool is_vain = history.can_fail(recording.calls[call].function)
                             ? has_failed(history, call)
                             : recording.calls[call].left != none;
    if (is_return(history.statement(action)) && is_vain && loop->second.exit == nullptr &&
        !is_dispatched(recording, statement, loop->first))
      loop->second.exit = &action;
  }
}

void find_early_return(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  std::map<int, LoopRecord> loops;
  for (int i = 0; i < std::ssize(recording.statements); ++i) {
    const int loop = loop_round(recording, i);
    if (loop != none && is_for_loop(recording.statements[loop]) &&
        has_recursive_call(recording, recording.statements[i]))
      loops[loop];
  }
  for (int call = 0; call < std::ssize(recording.calls); ++call) note_loops(history, call, loops);
  for (const auto& [index, loop] : loops) {
    if (loop.exit == nullptr || loop.has_tried_twice) continue;
    const int call = loop.exit->run->call;
    const Statement& exit = history.statement(*loop.exit);
    const bool has_other_end = std::ranges::any_of(recording.statements, [&](const Statement& it) {
      return it.function == exit.function && it.parent == none && it.line > exit.line &&
             (it.text == "return True" || has_recursive_call(recording, it));
    });
    const bool is_always_left = !loop.has_gone_round && exit.parent == index;
    const bool has_lost =
        history.can_fail(exit.function) && has_failed(history, outermost_call(recording, call)) &&
        !has_other_end &&
        (!history.children[call].empty() || recording.statements[exit.parent].text == "else:");
    const bool is_guarded =
        exit.parent != index && recording.statements[exit.parent].text != "else:";
    if (is_always_left || (has_lost && !(is_guarded && descends_a_tree(history, call))))
      found.findings.push_back(
          {Finding::Kind::returns_early, exit.line, recording.function_of(call).name,
           recording.calls[call].left,
           "returns from inside the loop, so the other choices are never tried",
           fmt::format("Here {} {}.", name_of_call(recording, call),
                       outcome_text(recording, recording.moments[recording.calls[call].left]))});
  }
}

/// A helper's loop that returns on one branch of its test and on the other too.
void find_check_of_first_item(const Recording& recording, Suspicions& found) {
  const std::vector<Statement>& all = recording.statements;
  for (int i = 2; i < std::ssize(all); ++i) {
    const int loop = loop_round(recording, i);
    const bool is_else = all[i].parent == i - 1 && all[i - 1].text == "else:";
    const int other = is_else ? i - 2 : i - 1;
    const int test = all[other].parent;
    const std::set answers{all[i].text, all[other].text};
    if (loop == none || test == none || !is_for_loop(all[loop]) || all[test].parent != loop ||
        all[i].function == none || recording.functions[all[i].function].is_called ||
        (is_else ? all[i - 1].parent != test : all[i].parent != loop) ||
        answers != std::set<std::string>{"return False", "return True"})
      continue;
    const auto run = std::ranges::find(recording.lines, i, &LineRun::statement);
    if (run != recording.lines.end())
      found.findings.push_back(
          {Finding::Kind::returns_early, all[i].line, recording.functions[all[i].function].name,
           run->moment, "returns from inside the loop, so only the first item is ever checked"});
  }
}

}  // namespace

void find_lost_results(const History& history, Suspicions& found) {
  find_ignored_result(history, found);
  find_idle_generator(history, found);
  find_early_return(history, found);
  find_check_of_first_item(history.recording, found);
}

}  // namespace backtrack::program
