#include "core/problems/program/answer/leads.hpp"

#include "core/problems/program/findings/history.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// Without what only separates items, so that the list ['a', 'b'] is like the text "a b".
std::string items_only(std::string text) {
  const std::string_view separators =
      std::ranges::any_of(text, is_word_character) ? " ,'\"[]{}()/->" : " ,'\"[]";
  std::erase_if(text, [&](char c) { return contains(separators, c); });
  return text;
}

std::string items_only(const Recording& recording, ValueId id) {
  return id == none ? "?" : items_only(value_text(recording, id, 1000));
}

Lead lead_to(const Recording& recording, const LineRun& run, std::string words) {
  return {run.moment, static_cast<int>(&run - recording.lines_after(run.moment).data()) + 1,
          std::move(words)};
}

Lead end_of(const Recording& recording, std::string words) {
  return {static_cast<int>(recording.moments.size()) - 1, 0, std::move(words)};
}

/// The first moment by which so many lines had been printed.
std::optional<int> moment_of_printing(const Recording& recording, const std::string& key,
                                      int times) {
  for (int line = 0; line < std::ssize(recording.output); ++line) {
    if (items_only(recording.output[line]) != key || --times > 0) continue;
    const auto moment = std::ranges::find_if(recording.moments,
                                             [&](const Moment& it) { return it.printed > line; });
    if (moment != recording.moments.end())
      return static_cast<int>(moment - recording.moments.begin());
  }
  return std::nullopt;
}

Lead making_of(const Recording& recording, const std::string& key, int times) {
  const std::string words = times > 1 ? "Here it is made a second time." : "Here it is made.";
  for (const Kept& kept : recording.kept) {
    if (items_only(recording, kept.later) == key)
      return {kept.moment, 0,
              fmt::format("It was {} when it was kept here, and changed later.",
                          value_text(recording, kept.then, 20))};
  }
  for (int moment = 0, left = times; moment < std::ssize(recording.moments); ++moment) {
    const Moment& it = recording.moments[moment];
    if (it.kind == Moment::Kind::result && items_only(recording, it.value) == key && --left == 0)
      return {moment, 0, words};
  }
  if (const std::optional<int> moment = moment_of_printing(recording, key, times))
    return {*moment, 0, words};
  // It may be an item of what some call returns.
  for (int moment = 0; moment < std::ssize(recording.moments); ++moment) {
    const Moment& it = recording.moments[moment];
    const auto is_it = [&](ValueId item) { return items_only(recording, item) == key; };
    if (it.kind == Moment::Kind::leave && it.value != none &&
        (is_it(it.value) || std::ranges::count_if(recording.items(it.value), is_it) >= times))
      return {moment, 0, "This call is the first to return it."};
  }
  return end_of(recording, "No call has it, so it is made after the search.");
}

/// How many characters of `goal` the state has right, if it has none wrong.
std::optional<std::size_t> nearness(std::string_view state, std::string_view goal) {
  if (goal.starts_with(state)) return state.size();
  if (state.size() != goal.size()) return std::nullopt;
  std::size_t right = 0;
  for (std::size_t i = 0; i < state.size(); ++i) {
    if (contains("0._", state[i])) continue;
    if (state[i] != goal[i]) return std::nullopt;
    ++right;
  }
  return right;
}

/// A loop's item that is used as an index is not itself what gets chosen.
bool is_index(const Recording& recording, const LineRun& run, int term) {
  const std::string subscript = fmt::format("[{}]", recording.terms[term]);
  const int loop = is_for_loop(recording.statements[run.statement])
                       ? run.statement
                       : loop_round(recording, run.statement);
  return loop == none || std::ranges::any_of(body_of(recording, loop), [&](const Statement& it) {
           return contains(it.text, subscript) && !is_test(it) && !contains(it.text, "] = ");
         });
}

/// The last test in the turn of a loop that had the next item. If no turn had it, the loop's first
/// turn; and with no loop, the call's last test.
const LineRun* turning_point(const Recording& recording, int call, std::string_view rest) {
  const LineRun* last = nullptr;
  const LineRun* first_turn = nullptr;
  bool has_next_item = false;
  for (const LineRun& run : recording.lines) {
    const Statement& statement = recording.statements[run.statement];
    if (run.call != call || statement.function != recording.calls[call].function ||
        !run.outcome.has_value())
      continue;
    if (is_for_loop(statement) && has_next_item) break;
    if (is_for_loop(statement) && first_turn == nullptr) first_turn = &run;
    last = &run;
    for (int at = run.first_term; at < run.first_term + 2 * run.terms && !has_next_item; at += 2) {
      const std::string item = items_only(recording, recording.ids[at + 1]);
      has_next_item =
          !item.empty() && rest.starts_with(item) && !is_index(recording, run, recording.ids[at]);
    }
  }
  return has_next_item || first_turn == nullptr || rest.empty() ? last : first_turn;
}

/// Whether its plain arguments are the start of `rest`, as a maze's next square may be.
bool is_made_for(const Recording& recording, int call, std::string_view rest) {
  std::string step;
  for (const Binding& it : distinguishing_arguments(recording, call)) {
    if (recording.is_atom(it.value) || recording.values[it.value].kind == Value::Kind::tuple)
      step += items_only(recording, it.value);
  }
  return step.size() > 1 && rest.starts_with(step);
}

/// The variables of the call that may hold the choices so far.
std::vector<int> holders_of_choices(const Recording& recording, Scope scope) {
  const std::span<const int> all = recording.variables_in(scope);
  std::vector<int> holders(all.begin(), all.end());
  std::erase_if(holders, [&](int variable) {
    return is_integer(recording.atom(recording.value_in(scope, variable))) ||
           (recording.chosen == none ? !recording.variables[variable].changes
                                     : variable != recording.chosen);
  });
  return holders;
}

struct Nearest {
  int call = none;
  int variable = none;
  std::size_t right = 0;
};

Nearest nearest_call(const Recording& recording, const std::string& goal) {
  Nearest best;
  std::map<ValueId, std::optional<std::size_t>> known;
  for (int call = 0; call < std::ssize(recording.calls); ++call) {
    const Scope scope = recording.moments[recording.calls[call].entered].scope;
    for (const int variable : holders_of_choices(recording, scope)) {
      const ValueId value = recording.value_in(scope, variable);

      if (!known.contains(value)) known[value] = nearness(items_only(recording, value), goal);
      const std::optional<std::size_t> right = known[value];
      // Of calls that hold as much, the one that was made for the next step gets further.
      const bool is_next = right == best.right && best.call != none &&
                           is_made_for(recording, call, std::string_view(goal).substr(best.right));
      if (right && (best.call == none || *right > best.right || is_next))
        best = {call, variable, *right};
    }
  }
  return best;
}

Lead nearest_miss(const Recording& recording, const std::string& goal) {
  Nearest best = nearest_call(recording, goal);
  if (recording.calls.empty()) return end_of(recording, "No call was made.");
  if (best.call == none) best.call = 0;
  const int moment = recording.calls[best.call].entered;
  const ValueId held = recording.value_in(recording.moments[moment].scope, best.variable);
  const std::string words =
      held == none
          ? "No call holds the start of it."
          : fmt::format(
                "This call came nearest{}.",
                is_table(recording, held) ? "" : ", with " + value_text(recording, held, 20));
  const LineRun* turn =
      turning_point(recording, best.call, std::string_view(goal).substr(best.right));
  if (turn == nullptr || held == none) return {moment, 0, words};
  return lead_to(
      recording, *turn,
      fmt::format("{} {} turned away.", words,
                  capitalised(recording.line_name(recording.statements[turn->statement].line))));
}

}  // namespace

std::optional<Lead> next_run_of(const Recording& recording, int line, const Lead& from) {
  const auto is_it = [&](const LineRun& run) {
    return recording.statements[run.statement].line == line;
  };
  const auto later =
      std::ranges::lower_bound(recording.lines, from.moment, {}, &LineRun::moment) +
      std::min<std::ptrdiff_t>(from.part, std::ssize(recording.lines_after(from.moment)));
  auto found = std::find_if(later, recording.lines.end(), is_it);
  const bool wraps = found == recording.lines.end();
  if (wraps) found = std::ranges::find_if(recording.lines, is_it);
  if (found == recording.lines.end()) return std::nullopt;
  return lead_to(recording, *found,
                 wraps ? "No later run of that line is recorded. This is its first." : "");
}

Lead cause_of(const Recording& recording, const Difference& difference) {
  const std::string key = items_only(difference.text);
  if (difference.kind == Difference::Kind::missing) return nearest_miss(recording, key);
  return making_of(recording, key, difference.kind == Difference::Kind::repeated ? 2 : 1);
}

}  // namespace backtrack::program
