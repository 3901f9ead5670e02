// Decides which leftovers are bugs. Results, memos and marks of visited places are rightly left.
#include "core/problems/program/findings/findings.hpp"
#include "core/problems/program/findings/leftovers.hpp"
#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::program {
namespace {

class UndoJudge {
 public:
  explicit UndoJudge(const History& history)
      : history_(history), recording_(history.recording), fates_(fates_of_changes(history)) {
    // One change that is never undone makes the undos of others miss.
    std::ranges::stable_partition(fates_, [](const Fate& it) { return !it.is_undone; });
  }

  void judge(Suspicions& found) const {
    for (const Fate& fate : fates_) {
      const std::optional<int> moment = fate.seen_by_twin ? fate.seen_by_twin
                                        : fate.left_at    ? fate.left_at
                                                          : fate.seen_by_skip;
      if (!fate.is_choice || !moment || history_.stores_results(fate.statement) ||
          !can_branch(function_of(fate)))
        continue;
      if (is_bug(fate)) {
        found.findings.push_back(finding_of(culprit_for(fate), *moment));
      } else if (is_doubtful(fate)) {
        found.questions.push_back(finding_of(fate, *moment));
      }
    }
  }

 private:
  const std::string& name_of(const Fate& fate) const {
    return recording_.variables[fate.variable].name;
  }
  int function_of(const Fate& fate) const { return recording_.statements[fate.statement].function; }

  bool any_statement(const auto& test) const {
    return std::ranges::any_of(recording_.statements, [&](const Statement& it) {
      return it.function != none && test(it);
    });
  }

  /// A function that calls itself once, and in no loop, never comes back to try something else.
  bool can_branch(int function) const {
    int calls = 0;
    for (int i = 0; i < std::ssize(recording_.statements); ++i) {
      const Statement& it = recording_.statements[i];
      if (it.function != function || !has_recursive_call(recording_, it)) continue;
      const bool is_tail_call =
          is_return(it) && !contains(it.text, " or ") && !contains(it.text, " for ");
      calls += is_tail_call ? 0 : 1;
      if (loop_round(recording_, i) != none) return true;
    }
    return calls > 1 ||
           std::ranges::any_of(history_.children, [&](const std::vector<int>& children) {
             return children.size() > 1 && recording_.calls[children[0]].function == function;
           });
  }

  bool is_member_read(const Fate& fate) const {
    return any_statement([&](const Statement& it) {
      // A helper that is asked about it must read it.
      return reads_member(it.text, name_of(fate)) ||
             (is_test(it) && mentions(it.text, name_of(fate)) &&
              !uses_whole(it.text, name_of(fate)) && !has_recursive_call(recording_, it));
    });
  }

  bool is_read(const Fate& fate) const {
    return is_member_read(fate) || is_reported(fate) ||
           any_statement([&](const Statement& it) { return uses_whole(it.text, name_of(fate)); });
  }

  /// A test that leads to a longer list only makes room in it.
  bool is_tested_at_goal(const Fate& fate) const {
    const std::string& name = name_of(fate);
    return std::ranges::any_of(history_.goal_tests(), [&](int test) {
      for (const Statement& it : body_of(recording_, test)) {
        if (it.text.starts_with(fmt::format("{}.", name))) return false;
      }
      const std::string& text = recording_.statements[test].text;
      return uses_whole(text, name) &&
             (fate.grows || !contains(text, fmt::format("len({})", name)));
    });
  }

  bool is_sequence(const Fate& fate) const {
    return recording_.values[recording_.variables[fate.variable].first].kind == Value::Kind::list;
  }

  /// Whether it is copied into the results, or printed at a goal.
  bool is_reported(const Fate& fate) const {
    for (int i = 0; i < std::ssize(recording_.statements); ++i) {
      const Statement& it = recording_.statements[i];
      if (i == fate.statement || it.function != function_of(fate) ||
          !mentions(it.text, name_of(fate)))
        continue;
      const bool is_at_goal = std::ranges::any_of(
          history_.goal_tests(), [&](int test) { return is_inside(recording_, i, test); });
      const bool prints_each_item =
          is_for_loop(it) &&
          std::ranges::any_of(body_of(recording_, i), [](const Statement& inner) {
            return inner.text.starts_with("print(");
          });
      if (is_at_goal && prints_each_item && fate.grows && is_sequence(fate)) return true;
      if (reads_member(it.text, name_of(fate))) continue;
      if (history_.stores_results(i) && !it.text.starts_with(name_of(fate))) return true;
      if (is_at_goal && it.text.starts_with("print(") && !is_member_read(fate)) return true;
    }
    return false;
  }

  /// Whether its size or value always goes up by 1 from a call to its children, or always down.
  bool counts_depth(int variable, int function) const {
    const auto size_in = [&](int call) -> std::optional<std::int64_t> {
      const ValueId id = recording_.value_in(history_.entry(call), variable);
      if (id == none) return std::nullopt;
      const std::string_view atom = recording_.atom(id);
      if (!recording_.is_atom(id)) return recording_.values[id].length;
      return is_string(recording_, id) ? std::ssize(atom) : parse_integer(atom.substr(0, 12));
    };
    std::set<std::int64_t> steps;
    for (int call = 0; call < std::min<std::ptrdiff_t>(std::ssize(recording_.calls), 500); ++call) {
      const int parent = recording_.calls[call].parent;
      if (parent == none || recording_.calls[call].function != function) continue;
      if (!size_in(call) || !size_in(parent)) return false;
      steps.insert(size_in(call).value_or(0) - size_in(parent).value_or(0));
    }
    return steps.size() == 1 && std::abs(*steps.begin()) == 1;
  }

  /// A place may then serve at another depth, so a mark on it must not outlast the call.
  bool does_depth_decide(const Fate& fate) const {
    const std::string& change = recording_.statements[fate.statement].text;
    for (int variable = 0; variable < std::ssize(recording_.variables); ++variable) {
      const std::string& name = recording_.variables[variable].name;
      const bool is_in_key = mentions(std::string_view(change).substr(0, change.find(" = ")), name);
      const bool is_tested = std::ranges::any_of(history_.goal_tests(), [&](int test) {
        const std::string& text = recording_.statements[test].text;
        return uses_whole(text, name) ||
               (mentions(text, name) && (contains(text, ">=") || contains(text, "if not ")));
      });
      if (variable != fate.variable && !is_in_key && is_tested &&
          counts_depth(variable, function_of(fate)))
        return true;
    }
    return false;
  }

  /// As in `for col in …: board[row][col] = 1; solve(row + 1)`. A mark of a visit is not like that,
  /// since the next call is told where to go.
  bool is_only_sign_of_choice(const Fate& fate) const {
    const int loop = loop_round(recording_, fate.statement);
    if (loop == none || !is_for_loop(recording_.statements[loop])) return false;
    const std::vector<std::string>& locals = recording_.functions[function_of(fate)].locals;
    const std::string& head = recording_.statements[loop].text;
    const std::string& change = recording_.statements[fate.statement].text;
    const bool has_item_in_key = std::ranges::any_of(locals, [&](const std::string& name) {
      return mentions(head.substr(0, head.find(" in ")), name) &&
             mentions(change.substr(0, change.find(" = ")), name);
    });
    for (int i = fate.statement;
         has_item_in_key && i < std::ssize(recording_.statements) && is_inside(recording_, i, loop);
         ++i) {
      const Statement& it = recording_.statements[i];
      const bool is_last_turn =
          is_return(it) || (i + 1 < std::ssize(recording_.statements) &&
                            recording_.statements[i + 1].parent == it.parent &&
                            (is_return(recording_.statements[i + 1]) ||
                             recording_.statements[i + 1].text == "break"));
      if (has_recursive_call(recording_, it))
        return !is_last_turn && (!fate.grows || change.find(" = ") == std::string::npos) &&
               std::ranges::none_of(locals, [&](const std::string& name) {
                 return mentions(it.text.substr(it.text.find('(')), name);
               });
    }
    return false;
  }

  bool is_used_at_goal(const Fate& fate) const {
    for (const int test : history_.goal_tests()) {
      for (const Statement& it : body_of(recording_, test)) {
        if (contains(it.text, fmt::format("sum({})", name_of(fate)))) return true;
      }
    }
    return false;
  }

  /// The search goes on after its goal, which it never marks, so it is after all the ways there.
  bool counts_every_way(const Fate& fate) const {
    const int function = function_of(fate);
    return !history_.can_fail(function) && loop_round(recording_, fate.statement) == none &&
           std::ranges::any_of(history_.goal_tests(), [&](int test) {
             const Statement& it = recording_.statements[test];
             const bool returns = std::ranges::any_of(
                 recording_.statements,
                 [&](const Statement& inner) { return inner.parent == test && is_return(inner); });
             return it.function == function && test < fate.statement && returns &&
                    contains(it.text, "==") && !contains(it.text, '[') &&
                    !contains(it.text, " or ");
           });
  }

  /// A program that only ever overwrites its entries has no need to ask whether one is blank.
  bool tests_for_blank(const Fate& fate) const {
    if (fate.blank == none) return false;
    const std::string blank = bare_text(recording_, fate.blank);
    return any_statement([&](const Statement& it) {
      std::string text = it.text;
      std::erase_if(text, [](char c) { return c == ' ' || c == '"' || c == '\''; });
      const std::string entry = std::string(last_name(name_of(fate))) + "[";
      return contains(text, "]==" + blank) || contains(text, "]!=" + blank) ||
             contains(text, "]>" + blank) || contains(text, "not" + entry) ||
             (text.starts_with("if" + entry) && text.ends_with("]:") && !contains_any(text, "=<>"));
    });
  }

  bool repeats_results(const Fate& fate) const {
    const std::span items = recording_.items(recording_.variables[fate.variable].first);
    if (std::set(items.begin(), items.end()).size() != items.size()) return false;
    std::set<ValueId> seen;
    return std::ranges::any_of(recording_.moments, [&](const Moment& it) {
      return it.kind == Moment::Kind::result &&
             !seen.insert(recording_.value_in(it.scope, fate.variable)).second;
    });
  }

  bool is_restored_in_the_end(const Fate& fate) const {
    const ValueId at_end = recording_.value_in(history_.exit(0), fate.variable);
    return at_end != none && at_end == recording_.value_in(history_.entry(0), fate.variable);
  }

  /// Whether the next statement below it that changes the variable takes something out.
  bool has_removal_below(const Fate& fate) const {
    const Fate* next = nullptr;
    for (const Fate& it : fates_) {
      const bool is_below = it.variable == fate.variable && function_of(it) == function_of(fate) &&
                            it.statement > fate.statement;
      if (is_below && (next == nullptr || it.statement < next->statement)) next = &it;
    }
    return next != nullptr && !next->writes_anew;
  }

  /// Where one addition has no undo, the undo of another takes its item out, and leaves its own.
  const Fate& culprit_for(const Fate& fate) const {
    const auto other = std::ranges::find_if(fates_, [&](const Fate& it) {
      return it.variable == fate.variable && it.is_choice && it.grows && !it.is_undone &&
             function_of(it) == function_of(fate) && !has_removal_below(it);
    });
    return fate.grows && has_removal_below(fate) && other != fates_.end() ? *other : fate;
  }

  bool is_doubtful(const Fate& fate) const {
    const bool needs_no_undo = fate.is_overwritten && !fate.grows && !tests_for_blank(fate);
    // A mark that stays can only make a search miss its goal, and this one has reached it.
    const bool has_done_no_harm =
        history_.can_fail(function_of(fate)) && history_.has_succeeded(0) && !is_reported(fate);
    return !fate.is_undone && !fate.is_tidied && !needs_no_undo && !has_done_no_harm &&
           (fate.is_met || fate.seen_by_twin || fate.seen_by_skip) &&
           (is_read(fate) || history_.can_fail(function_of(fate)));
  }

  bool is_bug(const Fate& fate) const {
    if (fate.rearranges) return fate.left_at && !fate.is_undone && repeats_results(fate);
    if (fate.seen_by_twin && !fate.shrinks && is_read(fate)) return true;
    if (fate.is_undone || (fate.is_tidied && fate.grows))
      return fate.leads && fate.has_own_undo && fate.left_at && fate.is_built_on &&
             !is_restored_in_the_end(fate);
    if (fate.is_tidied || fate.shrinks) return false;
    const bool is_searched =
        history_.can_fail(function_of(fate)) || is_reported(fate) || is_used_at_goal(fate);
    if (fate.seen_by_skip && is_searched && !is_member_read(fate)) return true;
    return fate.left_at && fate.is_met && does_harm_by_staying(fate);
  }

  /// For a change that nothing ever takes back, and that the search has met again.
  bool does_harm_by_staying(const Fate& fate) const {
    if (fate.is_overwritten)
      return fate.grows ? is_tested_at_goal(fate) : fate.writes_item && tests_for_blank(fate);
    if (is_tested_at_goal(fate) || (fate.grows && is_reported(fate))) return true;
    if (is_member_read(fate) && is_only_sign_of_choice(fate)) return true;
    if (fate.writes_item && !fate.grows) return tests_for_blank(fate);
    return is_member_read(fate) &&
           (does_depth_decide(fate) || (fate.has_blocked && counts_every_way(fate)));
  }

  Finding finding_of(const Fate& fate, int moment) const {
    const std::string_view name = last_name(name_of(fate));
    const auto slip = std::ranges::find_if(recording_.statements, [&](const Statement& it) {
      return it.function == function_of(fate) && it.text.starts_with(name_of(fate) + "[") &&
             contains(it.text, "] == ");
    });
    if (slip != recording_.statements.end())
      return {Finding::Kind::not_undone, slip->line, std::string(name), moment,
              fmt::format("compares, and so does not change {} back", name)};
    const std::string idea =
        fate.is_undone || fate.is_tidied
            ? fmt::format("changes {}, and not every way out changes it back", name)
        : fate.shrinks ? fmt::format("takes from {}, and nothing puts it back", name)
        : fate.grows   ? fmt::format("adds to {}, and nothing takes it out", name)
                       : fmt::format("changes {}, and nothing changes it back", name);
    const Moment& shown = recording_.moments[moment];
    return {Finding::Kind::not_undone,
            recording_.statements[fate.statement].line,
            std::string(name),
            moment,
            idea,
            shown.kind == Moment::Kind::enter
                ? "This call still has the choice that was made for the one before."
                : what_a_call_leaves(history_, shown.call, fate.variable)};
  }

  const History& history_;
  const Recording& recording_;
  std::vector<Fate> fates_;
};

}  // namespace

void find_missing_undos(const History& history, Suspicions& found) {
  UndoJudge(history).judge(found);
}

std::string what_a_call_leaves(const History& history, int call, int variable) {
  const Recording& recording = history.recording;
  const ValueId before = recording.value_in(history.entry(call), variable);
  const ValueId after = recording.value_in(history.exit(call), variable);
  if (before == none || after == none || before == after || is_table(recording, after) ||
      value_text(recording, before, 24) == value_text(recording, after, 24))
    return fmt::format("Here {} returns, and leaves it changed.", name_of_call(recording, call));
  return fmt::format("Here {} got {}, and leaves {}.", name_of_call(recording, call),
                     value_text(recording, before, 24), value_text(recording, after, 24));
}

}  // namespace backtrack::program
