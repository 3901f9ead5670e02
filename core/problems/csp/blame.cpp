// Whose fault it is. Each removal keeps the arc that made it, so its reasons are a walk back along
// the trail. The marks on the board and conflict-directed backjumping both use that walk.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

std::vector<int> Rules::blame(Move place, bool guesses_only) const {
  std::vector<Move> waiting;
  std::set<int> seen;
  const auto ask = [&](Move gone) {
    if (network_->allows(gone) && !is_legal(gone) && seen.insert(slot(gone)).second)
      waiting.push_back(gone);
  };
  const auto ask_each = [&](int var, auto matters) {
    for (int value = 0; value < network_->variables[var].size(); ++value) {
      if (matters(value)) ask({var, value});
    }
  };
  std::set<int> ages;
  const auto accuse = [&](int var) {
    if (!guesses_only || decisions_[age_[var]].is_guess) {
      ages.insert(age_[var]);
    } else if (age_[var] >= std::ssize(model_->assigned)) {
      ask_each(var, [&](int value) { return value != value_of_[var]; });  // What forced it.
    }
  };

  ask_each(place.var, [&](int value) { return place.value < 0 || value == place.value; });
  while (!waiting.empty()) {
    const Move gone = waiting.back();
    waiting.pop_back();
    const int removal = is_left(gone) ? INT_MAX : removal_of(gone);
    const Arc& arc = network_->arcs[is_left(gone) ? violated_arc(gone) : trail_[removal].arc];
    for (const int other : network_->constraints[arc.constraint].scope) {
      if (other == gone.var) continue;
      if (!is_open(other) && decisions_[age_[other]].first_removal <= removal) {
        accuse(other);
      } else {  // It was open then, and had lost every value that went with this one.
        ask_each(other, [&](int value) { return network_->go_together(arc, gone.value, value); });
      }
    }
  }
  std::vector<int> culprits;
  culprits.reserve(ages.size());
  for (const int age : ages) culprits.push_back(decisions_[age].move.var);
  return culprits;
}

void Rules::add_culprits(std::span<const int> culprits) {
  std::vector<int>& own = memory_.conflicts.back().culprits;
  std::vector<int> both;
  const auto by_age = [this](int var) { return age_[var]; };
  std::ranges::set_union(own, culprits, std::back_inserter(both), {}, by_age, by_age);
  own = std::move(both);
}

/// The node below the guess has failed. If the guess is not in its conflict set, another value
/// would fail the same way, so the search goes on up.
void Rules::pass_conflict_up(Move undone) {
  Conflict& failure = memory_.failure = std::move(memory_.conflicts.back());
  memory_.conflicts.pop_back();
  const bool is_guilty = !failure.culprits.empty() && failure.culprits.back() == undone.var;
  memory_.is_jumping = !is_guilty && !failure.has_solution;
  if (memory_.is_jumping) {
    failure.passed.push_back(undone);
    memory_.conflicts.back() = failure;
  } else {
    memory_.conflicts.back().has_solution |= failure.has_solution;
    add_culprits(std::span(failure.culprits).first(failure.culprits.size() - (is_guilty ? 1 : 0)));
  }
}

}  // namespace backtrack::csp
