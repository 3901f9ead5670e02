// Reasoning with the least and the greatest value of each variable. A constraint that is false for
// a whole stretch at one end of a domain removes that stretch, however many variables are open.
// The same arithmetic gives the bound on the objective.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

Interval Rules::ends_of(int var) const {
  const Value* values = network_->variables[var].domain->values.data();
  if (!is_open(var)) return Interval::of(values[value_of_[var]], values[value_of_[var]]);
  if (domains_.size(var) == 0) return network_->variables[var].domain->ends();
  return Interval::of(values[domains_.value_after(var, -1)], values[domains_.last_value(var)]);
}

Interval Rules::ends_of(int var, int removals) const {
  if (!is_open(var) && decisions_[age_[var]].first_removal <= removals) return ends_of(var);
  Move first{var, 0};
  Move last{var, network_->variables[var].size() - 1};
  if (last.value < 0) return ends_of(var);
  while (first.value < last.value && !was_left(first, removals)) ++first.value;
  while (first.value < last.value && !was_left(last, removals)) --last.value;
  return Interval::of(network_->value_of(first), network_->value_of(last));
}

/// Whether interval arithmetic allows an n-ary constraint to be true, with `var` in that interval.
[[gnu::flatten]] bool Rules::can_hold(int constraint, int var, Interval values) const {
  const Interval result =
      interval_of(network_->constraints[constraint].clauses[0].code, network_->tables,
                  [&](int other) { return other == var ? values : ends_of(other); });
  return network_->is_goal(constraint) ? beats(result, decisions_.back().to_beat.value_or(0))
                                       : result.greatest == 1;
}

/// `satisfies`, for a constraint that may have other open variables.
bool Rules::is_possible(int constraint, Move move) const {
  if (!options_.narrows_bounds || open_in_[constraint] == one_if(is_open(move.var)))
    return satisfies(constraint, move);
  const Value value = network_->value_of(move);
  return can_hold(constraint, move.var, Interval::of(value, value));
}

/// It finds a failing stretch by bisection, but counts a check for each value, as a loop would.
void Rules::narrow_bounds(int arc) {
  const int var = network_->arcs[arc].var;
  const int constraint = network_->arcs[arc].constraint;
  const std::vector<Value>& values = network_->variables[var].domain->values;
  const auto fails = [&](Value first, Value last) {
    effort_ += 4 * std::ssize(network_->constraints[constraint].clauses[0].code);
    return !can_hold(constraint, var, Interval::of(values[first], values[last]));
  };
  for (const int inwards : {1, -1}) {
    while (domains_.size(var) > 0) {
      int end = domains_.value_after(var, -1);
      int other_end = domains_.last_value(var);
      if (inwards < 0) std::swap(end, other_end);
      if (!fails(end, end)) break;
      const Value last_to_go = end_of_failure(end, other_end, fails);
      for (; end != last_to_go + inwards; end += inwards) {
        if (domains_.contains({var, end})) domains_.remove({{var, end}, arc, ++checks_});
        ++effort_;
      }
    }
    checks_ += one_if(domains_.size(var) > 0);
    if (domains_.size(var) <= 1) return;  // Its two ends are the same.
  }
}

/// Queues the arcs of its open variables, other than `but`.
void Rules::enqueue_n_ary(int constraint, int but) {
  const Constraint& it = network_->constraints[constraint];
  for (int arc = it.first_arc; const int var : it.scope) {
    if (var != but && is_open(var)) queue_.push(arc);
    ++arc;
  }
  effort_ += std::ssize(it.scope);
}

Value Rules::bound_of(std::span<const Instruction> part, bool is_added) const {
  const Interval range = interval_of(part, network_->tables, [&](int var) { return ends_of(var); });
  return network_->goal.value().maximises == is_added ? range.greatest : range.least;
}

/// The objective narrows its variables when one of them has changed, and when the best has.
void Rules::enqueue_goal(int changed, int but) {
  if (decisions_.empty() || !decisions_.back().to_beat) return;
  const int goal = network_->goal.value().constraint;
  const bool is_new = but == nobody && (decisions_.size() == 1 ||
                                        decisions_.end()[-2].to_beat != decisions_.back().to_beat);
  if (is_new || std::ranges::binary_search(network_->constraints[goal].scope, changed))
    enqueue_n_ary(goal, but);
}

Value Rules::best_at(int removal) const {
  return std::ranges::upper_bound(decisions_, removal, {}, &Decision::first_removal)[-1]
      .to_beat.value_or(0);
}

bool Rules::beats(Interval objective, Value best) const {
  return network_->goal.value().maximises ? objective.greatest > best : objective.least < best;
}

bool Rules::can_beat_best() const {
  const Value most = memory_.best ? bound() : 0;
  return !memory_.best || beats(Interval::of(most, most), *memory_.best);
}

}  // namespace backtrack::csp
