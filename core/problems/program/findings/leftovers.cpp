#include "core/problems/program/findings/leftovers.hpp"

#include "core/problems/program/findings/statements.hpp"
#include "core/problems/program/value_text.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::program {
namespace {

/// An entry that a call has written, and that still stands.
struct Written {
  Fate* fate;
  int call;
  ValueId before;
  ValueId after;
  int child = none;            ///< The first recursive call that followed it,
  int child_statement = none;  ///< and the statement that made that.
  bool is_left = false;
  /// What a call further up had written there. It stands again if this is taken back.
  std::shared_ptr<const Written> below = {};
  bool is_followed = false;  ///< Its statement has run again in its call.
};

class FateTracker {
 public:
  explicit FateTracker(const History& history) : history_(history), recording_(history.recording) {}

  std::vector<Fate> track() {
    for (const Action& action : history_.actions) {
      const int call = action.run->call;
      end_calls_before(action.run->moment);
      if (open_.empty() || open_.back() != call) open_.push_back(call);
      forget_what_did_not_leak(action);
      for (const Change& change : shared_changes(action)) note(action, change);
      if (action.run->outcome.has_value() || !action.children.empty()) note_going_on();
      if (is_test(history_.statement(action))) note_test(action);
      if (!action.children.empty()) note_child(action);
    }
    end_calls_before(recording_.complete_until);
    // A choice may write the old value by chance, and that is no undo.
    for (const auto& [fate, by, is_own] : undoings_) {
      (is_own ? fate->is_undone : fate->is_tidied) |= !by->leads && by != fate;
      const std::string& text = recording_.statements[by->statement].text;
      const bool works_it_out =
          contains(text, " = ") &&
          mentions(text.substr(text.find(" = ")), recording_.variables[by->variable].name);
      fate->has_own_undo |= !by->writes_anew && !works_it_out;
    }
    std::vector<Fate> all;
    all.reserve(fates_.size());
    for (const auto& [key, fate] : fates_) all.push_back(fate);
    return all;
  }

 private:
  using Entries = std::map<EntryPath, Written>;

  bool calls_helper(const Action& action) const {
    return std::ranges::count(recording_.functions, callee_of(history_.statement(action)),
                              &Function::name) > 0;
  }

  std::vector<Change> shared_changes(const Action& action) const {
    const int call = action.run->call;
    std::vector<Change> changes = history_.changes(action);
    const auto is_named = [&](const Change& it) {
      return mentions(history_.statement(action).text, recording_.variables[it.variable].name);
    };
    std::erase_if(changes, [&](const Change& it) {
      return history_.is_local(call, it.variable) || recording_.is_atom(it.before);
    });
    // The others only hold the same collection.
    if (!calls_helper(action) && std::ranges::any_of(changes, is_named))
      std::erase_if(changes, std::not_fn(is_named));
    return changes;
  }

  void end_calls_before(int moment) {
    for (; !open_.empty(); open_.pop_back()) {
      const Call& call = recording_.calls[open_.back()];
      if (call.left == none || call.left > moment) return;
      end_call(open_.back());
      if (call.parent == none) standing_.clear();
    }
  }

  void end_call(int call) {
    const bool keeps_rightly = history_.has_succeeded(call);
    for (auto& [variable, entries] : standing_) {
      const ValueId given = recording_.value_in(history_.entry(call), variable);
      // An entry is no leftover if the call found it so, even where its undo looked like a choice.
      std::erase_if(entries, [&](const auto& it) {
        return it.second.call == call &&
               (keeps_rightly ||
                (given != none && entry_at(recording_, given, it.first) == it.second.after));
      });
      for (auto& [path, written] : entries) written.is_left |= written.call == call;
      if (recording_.calls[call].parent == none)
        confirm(entries, recording_.value_in(history_.exit(call), variable));
    }
  }

  /// Keeps the leftovers that `whole` has. The others were in a copy.
  void confirm(Entries& entries, ValueId whole) {
    std::erase_if(entries, [&](const auto& it) {
      return it.second.is_left &&
             (whole == none || entry_at(recording_, whole, it.first) != it.second.after);
    });
    for (auto& [path, written] : entries) {
      Fate& fate = *written.fate;
      if (!written.is_left || fate.left_at) continue;
      fate.left_at = recording_.calls[written.call].left;
      fate.blank = written.before;
    }
  }

  void forget_what_did_not_leak(const Action& action) {
    const Action*& previous = latest_[action.run->call];
    for (auto& [variable, entries] : standing_) {
      if (previous == nullptr || previous->children.empty()) break;
      const ValueId now = recording_.value_in(action.run->scope, variable);
      if (now == recording_.value_in(previous->run->scope, variable)) {
        const int first = previous->children.front();
        std::erase_if(entries, [&](const auto& it) { return it.second.call >= first; });
      }
      confirm(entries, now);
    }
    previous = &action;
  }

  bool is_item_of_loop(const Action& action, ValueId value) const {
    const int loop = loop_round(recording_, action.run->statement);
    const std::vector<int>& own = history_.of_call[action.run->call];
    for (auto it = own.rbegin(); loop != none && value != none && it != own.rend(); ++it) {
      const LineRun& run = *history_.actions[*it].run;
      if (&run < action.run && run.statement == loop)
        return run.terms > 0 && bare_text(recording_, recording_.ids[run.first_term + 1]) ==
                                    bare_text(recording_, value);
    }
    return false;
  }

  void note(const Action& action, const Change& change) {
    const int call = action.run->call;
    const int statement = action.run->statement;
    const std::vector<EntryChange> changes = entry_changes(recording_, change.before, change.after);
    Entries& entries = standing_[change.variable];
    if (changes.empty()) return entries.clear();
    Fate& fate = fates_.try_emplace({statement, change.variable}, Fate{statement, change.variable})
                     .first->second;
    fate.rearranges |= is_rearrangement(changes);
    bool is_new_choice = false;
    for (const EntryChange& it : changes) {
      const auto earlier = entries.find(it.path);
      ValueId blank = it.before;
      std::shared_ptr<const Written> below;
      if (earlier != entries.end()) {
        const Written old = entries.extract(earlier).mapped();
        if (is_same(it.after, old.before)) {
          undoings_.insert({old.fate, &fate, old.call == call});
          if (old.below) entries.insert({it.path, *old.below});
          continue;
        }
        if (old.call == call) blank = old.before;
        old.fate->is_overwritten |= old.is_left;
        below = old.call == call || old.is_left ? old.below : std::make_shared<const Written>(old);
      }
      is_new_choice = true;
      fate.writes_anew |= it.after != none;
      fate.grows |= it.before == none;
      fate.shrinks |= it.after == none;
      fate.writes_item = fate.writes_item || is_item_of_loop(action, it.after);
      for (auto& [path, other] : entries)
        other.is_followed |= other.fate == &fate && other.call == call && other.child != none;
      entries.insert(
          {it.path,
           {.fate = &fate, .call = call, .before = blank, .after = it.after, .below = below}});
    }
    for (auto& [path, other] : entries) other.fate->is_built_on |= is_new_choice && other.is_left;
  }

  /// To undo a 0 with False is as good.
  bool is_same(ValueId one, ValueId other) const {
    return one == other ||
           (one != none && other != none && says_no(recording_, one) && says_no(recording_, other));
  }

  void note_going_on() {
    for (auto& [variable, entries] : standing_) {
      for (auto& [path, written] : entries) written.fate->is_met |= written.is_left;
    }
  }

  void note_test(const Action& action) {
    const std::string& text = history_.statement(action).text;
    for (auto& [variable, entries] : standing_) {
      const ValueId whole = recording_.value_in(action.run->scope, variable);
      if (whole == none || !reads_member(text, recording_.variables[variable].name)) continue;
      // The key is among the test's terms, or it is the variables that the test names, in their
      // order.
      EntryPath indices;
      std::vector<EntryPath> keys;
      for (const auto& [named, value] : recording_.bindings(action.run->scope)) {
        if (!named.changes || !mentions(text, named.name) || !recording_.is_atom(value)) continue;
        indices.push_back(
            static_cast<int>(parse_integer(recording_.atom(value)).value_or(none) % INT_MAX));
        keys.push_back({value});
      }
      for (int term = 0; term < action.run->terms; ++term)
        keys.push_back({recording_.ids[action.run->first_term + 2 * term + 1]});
      for (const EntryPath& key : recording_.values[whole].kind == Value::Kind::list
                                      ? std::vector<EntryPath>{indices}
                                      : keys) {
        if (const auto entry = entries.find(key); entry != entries.end() && entry->second.is_left)
          entry->second.fate->has_blocked = true;
      }
    }
  }

  void note_child(const Action& action) {
    const int call = action.run->call;
    const int child = action.children.front();
    for (auto& [variable, entries] : standing_) {
      for (auto& [path, written] : entries) {
        if (written.call != call) continue;
        written.fate->is_choice = true;
        written.fate->leads |= child == history_.children[call].front();
        if (written.child == none) {
          written.child = child;
          written.child_statement = action.run->statement;
        } else if (!history_.has_succeeded(written.child) &&
                   entry_at(recording_, recording_.value_in(history_.entry(child), variable),
                            path) == written.after) {
          compare_children(written, action, child);
        }
      }
    }
  }

  void compare_children(const Written& written, const Action& action, int child) {
    Fate& fate = *written.fate;
    const std::vector<int> apart = differing_arguments(written.child, child);
    const bool is_other_statement = written.child_statement != action.run->statement;
    const int moment = recording_.calls[child].entered;
    // What is written below the call in a loop is worked out from that call, and is no choice.
    const bool comes_first = fate.statement <= written.child_statement;
    if (apart.empty() && written.is_followed && comes_first && !fate.seen_by_twin)
      fate.seen_by_twin = moment;
    if (!is_other_statement || fate.seen_by_skip || written.before != none) return;
    const std::vector<int> stepped = differing_arguments(written.call, child);
    const bool takes_item = apart.size() == 1 &&
                            step_of(apart[0], written.call, written.child) != 0 &&
                            std::abs(step_of(apart[0], written.call, written.child)) ==
                                parse_integer(recording_.atom(written.after));
    if (stepped.size() == 1 &&
        (apart.empty() || takes_item || std::ranges::count(apart, stepped[0]) == 0))
      fate.seen_by_skip = moment;
  }

  std::int64_t step_of(int variable, int from, int to) const {
    const auto number = [&](int call) {
      const ValueId id = recording_.value_in(history_.entry(call), variable);
      return id == none ? 0 : parse_integer(recording_.atom(id)).value_or(0) % 1'000'000'000;
    };
    return number(to) - number(from);
  }

  /// The parameters in which two calls differ, but for the collections that calls change in place.
  std::vector<int> differing_arguments(int one, int other) const {
    std::vector<int> found;
    const Scope scope = history_.entry(one);
    if (scope.shape == none || recording_.calls[one].function != recording_.calls[other].function)
      return {none, none};
    for (const int variable : recording_.variables_in(scope)) {
      if (!history_.is_parameter(one, variable) || standing_.contains(variable)) continue;
      const ValueId value = recording_.value_in(scope, variable);
      // Two objects may look alike.
      const bool is_object =
          recording_.atom(value).starts_with('<') && recording_.variables[variable].name != "self";
      if (is_object || value != recording_.value_in(history_.entry(other), variable))
        found.push_back(variable);
    }
    return found;
  }

  const History& history_;
  const Recording& recording_;
  std::map<std::pair<int, int>, Fate> fates_;  ///< By statement and variable.
  std::map<int, Entries> standing_;            ///< By variable.
  std::map<int, const Action*> latest_;        ///< By call.
  /// A change, the one that took it back, and whether one call made both.
  std::set<std::tuple<Fate*, const Fate*, bool>> undoings_;
  std::vector<int> open_;  ///< The calls under way.
};

}  // namespace

std::vector<Fate> fates_of_changes(const History& history) { return FateTracker(history).track(); }

}  // namespace backtrack::program
