// Finds a `path.remove(x)` that takes out an earlier x, and not the one that was just added.
#include "core/problems/program/findings/entries.hpp"
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"

namespace backtrack::program {
namespace {

/// Whether the list is printed or kept as it stands.
bool does_order_matter(const Recording& recording, int function, std::string_view name) {
  return std::ranges::any_of(recording.statements, [&](const Statement& it) {
    return it.function == function && mentions(it.text, name) && !it.text.starts_with(name) &&
           !contains(it.text, "sorted(") &&
           (it.text.starts_with("print(") || contains(it.text, ".append("));
  });
}

}  // namespace

void find_wrong_removal(const History& history, Suspicions& found) {
  const Recording& recording = history.recording;
  std::map<std::pair<int, int>, ValueId> before_adding;  // By call and variable.
  for (const Action& action : history.actions) {
    const int call = action.run->call;
    const Statement& statement = history.statement(action);
    for (const auto& [variable, before, after] : history.changes(action)) {
      if (history.is_local(call, variable) || recording.values[before].kind != Value::Kind::list)
        continue;
      if (recording.values[after].length > recording.values[before].length)
        before_adding[{call, variable}] = before;
      if (!contains(statement.text, ".remove(")) continue;
      const auto earlier = before_adding.find({call, variable});
      const std::string_view name = last_name(recording.variables[variable].name);
      if (earlier == before_adding.end() ||
          !is_rearrangement(entry_changes(recording, earlier->second, after)) ||
          !does_order_matter(recording, statement.function, recording.variables[variable].name))
        continue;
      found.findings.push_back(
          {Finding::Kind::not_undone, statement.line, std::string(name), action.run->moment,
           fmt::format("takes the first equal item out of {}, and not the one that was added last",
                       name),
           fmt::format("Next it leaves {} for {}.", value_text(recording, after, 24),
                       value_text(recording, earlier->second, 24))});
      return;
    }
  }
}

}  // namespace backtrack::program
