// Finds one list that stands where two are needed: in a result, in a copy, or as all rows of a
// grid.
#include "core/problems/program/findings/entries.hpp"
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

/// Whether all that `then` held is still there, as in a list that is only being filled.
bool has_only_grown(const Recording& recording, ValueId then, ValueId later, int depth = 0) {
  if (then == later) return true;
  if (recording.is_atom(then) || recording.is_atom(later) || depth > 2) return false;
  const std::span now = recording.items(later);
  auto next = now.begin();
  return std::ranges::all_of(recording.items(then), [&](ValueId item) {
    next = std::find_if(next, now.end(),
                        [&](ValueId it) { return has_only_grown(recording, item, it, depth + 1); });
    if (next == now.end()) return false;
    ++next;
    return true;
  });
}

/// A variable that the search itself goes on to change holds a state that was put back, and no
/// result.
bool is_worked_on(const History& history, const Kept& kept) {
  const Recording& recording = history.recording;
  const auto store = std::ranges::find_if(recording.statements, [&](const Statement& it) {
    return it.line == kept.line && !is_test(it) && contains(it.text, " = ");
  });
  if (store == recording.statements.end()) return false;
  const std::string_view name = std::string_view(store->text).substr(0, store->text.find(" = "));
  return std::ranges::any_of(recording.statements, [&](const Statement& it) {
    const bool changes_it = it.text.starts_with(fmt::format("{}[", name)) ||
                            it.text.starts_with(fmt::format("{}.", name));
    return it.function != none && &it != &*store &&
           (changes_it || (mentions(it.text, name) && has_recursive_call(recording, it)));
  });
}

/// It has been undone, or it has been kept twice. Anything else may be a result that is filled in
/// later.
bool is_the_working_state(const Recording& recording, const Kept& kept) {
  return recording.values[kept.later].length < recording.values[kept.then].length ||
         std::ranges::count(recording.variables, kept.later, &Variable::first) > 0 ||
         std::ranges::any_of(recording.kept,
                             [&](const Kept& other) {
                               return other.later == kept.later && other.then != kept.then;
                             }) ||
         std::ranges::any_of(recording.moments, [&](const Moment& it) {
           return it.kind == Moment::Kind::result && it.line == kept.line && it.value == kept.later;
         });
}

/// A program that only counts its results does not care what becomes of them.
bool are_only_counted(const Recording& recording, const Kept& kept) {
  const auto store = std::ranges::find_if(recording.statements, [&](const Statement& it) {
    return it.line == kept.line && contains(it.text, ".append(");
  });
  if (store == recording.statements.end()) return false;
  const std::string name = store->text.substr(0, store->text.find(".append("));
  bool is_counted = false;
  for (const Statement& it : recording.statements) {
    std::string text = it.text;
    if (const std::size_t at = text.find("len(" + name + ")"); at != std::string::npos) {
      text.erase(at, name.size() + 5);
      is_counted = true;
    }
    const bool is_idle =
        text.starts_with(name) || text.starts_with("def ") || text.starts_with("global ") ||
        (is_bare_call(it) && has_recursive_call(recording, it) && !text.starts_with("print"));
    if (!is_idle && mentions(text, name)) return false;
  }
  return is_counted;
}

void find_spoilt_results(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  for (const Kept& kept : recording.kept) {
    if (!is_complete(recording, kept.then) || !is_complete(recording, kept.later) ||
        has_only_grown(recording, kept.then, kept.later) ||
        !is_the_working_state(recording, kept) || is_worked_on(history, kept))
      continue;
    (are_only_counted(recording, kept) ? found.questions : found.findings)
        .push_back(
            {Finding::Kind::not_copied, kept.line, kept.name, kept.moment,
             fmt::format("keeps {} without a full copy, so later changes spoil it", kept.name),
             is_table(recording, kept.then) ? ""
                                            : fmt::format("Here it is {}, and in the end it is {}.",
                                                          value_text(recording, kept.then, 24),
                                                          value_text(recording, kept.later, 24))});
    return;
  }
}

bool makes_shallow_copy(std::string_view text, std::string_view copy, std::string_view original) {
  return text.starts_with(fmt::format("{} = ", copy)) && mentions(text, original) &&
         (contains(text, "copy(") || contains(text, "[:]") || contains(text, "list(") ||
          contains(text, "dict("));
}

/// A statement that changes a copy, and the original with it.
void find_shallow_copy(const History& history, const Action& action, Suspicions& found) {
  const Recording& recording = history.recording;
  const std::vector<Change> changes = history.changes(action);
  const int call = action.run->call;
  if (changes.size() != 2 || history.has_succeeded(call) || history.children[call].empty()) return;
  for (const auto& [copy, original] :
       {std::pair(changes[0], changes[1]), std::pair(changes[1], changes[0])}) {
    const std::string& name = recording.variables[original.variable].name;
    const std::string& copy_name = recording.variables[copy.variable].name;
    const auto made = std::ranges::find_if(recording.statements, [&](const Statement& it) {
      return it.function == recording.calls[call].function &&
             makes_shallow_copy(it.text, copy_name, name);
    });
    const bool is_restored = recording.value_in(history.exit(call), original.variable) ==
                             recording.value_in(history.entry(call), original.variable);
    if (made != recording.statements.end() && !mentions(history.statement(action).text, name) &&
        !is_restored)
      found.findings.push_back(
          {Finding::Kind::not_copied, made->line, std::string(last_name(name)), action.run->moment,
           fmt::format("copies {} but not the collections in it, so a change to {} changes both",
                       name, copy_name),
           fmt::format("In this call, {} does that.",
                       recording.line_name(history.statement(action).line))});
  }
}

/// Whether it is a list or a dict of several collections, which are all equal.
bool has_equal_rows(const Recording& recording, ValueId id) {
  const std::span items = recording.items(id);
  const std::ptrdiff_t rows =
      std::ssize(items) / (recording.values[id].kind == Value::Kind::dict ? 2 : 1);
  return rows > 1 && !recording.is_atom(items.back()) &&
         recording.values[items.back()].kind != Value::Kind::tuple &&
         std::ranges::count(items, items.back()) == rows;
}

/// The statement that makes a grid by repeating a row, such as `[[0] * n] * n` or `[row] * n`.
const Statement* maker_of_rows(const Recording& recording) {
  for (const Statement& statement : recording.statements) {
    std::string text = statement.text;
    std::erase(text, ' ');
    if (contains(text, "fromkeys(") && (text.ends_with(",[])") || text.ends_with(",set())")))
      return &statement;
    const std::size_t times = text.rfind("]*");
    if (times == std::string::npos || contains(std::string_view(text).substr(times), "for"))
      continue;
    const std::size_t open = text.rfind('[', times);
    const std::string row =
        open == std::string::npos ? "" : text.substr(open + 1, times - open - 1);
    const bool names_a_list = std::ranges::any_of(
        recording.variables, [&](const Variable& it) { return it.name == row && it.longest > 0; });
    if (contains(row, ']') || row.ends_with("()") || contains(row, "list(") || names_a_list)
      return &statement;
  }
  return nullptr;
}

/// A grid that changes, and whose rows are equal whenever they are seen.
void find_shared_rows(const Recording& recording, Suspicions& found) {
  const Statement* maker = maker_of_rows(recording);
  for (int variable = 0; maker != nullptr && variable < std::ssize(recording.variables);
       ++variable) {
    const Variable& grid = recording.variables[variable];
    const auto is_even = [&](const auto& it) {
      const ValueId value = recording.value_in(it.scope, variable);
      return value == none || it.call == none || has_equal_rows(recording, value);
    };
    if (!grid.changes || !has_equal_rows(recording, grid.first) || grid.shortest != grid.longest ||
        !std::ranges::all_of(recording.moments, is_even) ||
        !std::ranges::all_of(recording.lines, is_even))
      continue;
    const auto changed = std::ranges::find_if(recording.moments, [&](const Moment& it) {
      return recording.value_in(it.scope, variable) != none &&
             recording.value_in(it.scope, variable) != grid.first;
    });
    if (changed == recording.moments.end()) continue;
    found.findings.push_back(
        {Finding::Kind::shared_rows, maker->line, std::string(last_name(grid.name)),
         static_cast<int>(changed - recording.moments.begin()),
         fmt::format("repeats one row, so all the rows of {} are the same list",
                     last_name(grid.name)),
         "Here a change to one row shows in them all."});
    return;
  }
}

}  // namespace

void find_shared_lists(const History& history, Suspicions& found) {
  find_shared_rows(history.recording, found);
  find_spoilt_results(history, found);
  const std::size_t known = found.findings.size();
  for (const Action& action : history.actions) {
    if (found.findings.size() == known) find_shallow_copy(history, action, found);
  }
}

}  // namespace backtrack::program
