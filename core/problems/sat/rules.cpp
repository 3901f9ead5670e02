#include "core/problems/sat/rules.hpp"

namespace backtrack::sat {

Rules::Rules(std::shared_ptr<const Formula> formula, Options options)
    : formula_(std::move(formula)),
      options_(options),
      ages_(2 * static_cast<std::size_t>(formula_->variables())),
      units_(formula_->clauses().size() + 1),
      states_(formula_->variables() + 1) {
  State& start = states_[0];
  for (int clause = 0; clause < formula_->clauses().size(); ++clause) {
    const int length = weights_.emplace_back(static_cast<int>(formula_->clauses()[clause].size()));
    if (length == 1) units_[start.units++] = clause;
    start.has_false_clause |= length == 0;
  }
  if (options.pick == Pick::first && options.propagate != Propagate::pure) return;
  for (Literal literal = 0; literal < std::ssize(ages_); ++literal)
    frequencies_.push_back(static_cast<int>(formula_->clauses_with(literal).size()));
}

void Rules::count_literals(Literal literal, int change) {
  for (const int clause : formula_->clauses_with(literal)) {
    if (is_satisfied(clause)) continue;
    for (const Literal other : formula_->clauses()[clause]) frequencies_[other] += change;
  }
}

std::optional<Literal> Rules::first_pure_literal() const {
  for (Literal literal = 2 * states_[assigned_].first_open; literal < std::ssize(ages_);
       ++literal) {
    if (frequencies_[literal] > 0 && frequencies_[opposite(literal)] == 0 && is_open(literal / 2))
      return literal;
  }
  return std::nullopt;
}

int Rules::most_frequent_variable() const {
  const auto frequency = [&](int var) {
    return frequencies_[literal_of({var, 0})] + frequencies_[literal_of({var, 1})];
  };
  int best = states_[assigned_].first_open;
  for (int var = best + 1; var < formula_->variables(); ++var) {
    if (is_open(var) && frequency(var) > frequency(best)) best = var;
  }
  return best;
}

int Rules::frequency_of(int var) const {
  int count = 0;
  for (const int value : {0, 1}) {
    for (const int clause : formula_->clauses_with(literal_of({var, value})))
      count += is_satisfied(clause) ? 0 : 1;
  }
  return count;
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> open;
  for (int var = 0; var < formula_->variables(); ++var) {
    if (is_open(var)) open.push_back(var);
  }
  return open;
}

int Rules::first_false_clause() const {
  const auto found = std::ranges::find(weights_, 0);
  return found == weights_.end() ? -1 : static_cast<int>(found - weights_.begin());
}

int Rules::antecedent_of(Literal literal) const {
  const auto was_false = [&](Literal other) {
    return other == literal ||
           (is_true(opposite(other)) && ages_[opposite(other)] < ages_[literal]);
  };
  for (const int clause : formula_->clauses_with(literal)) {
    if (std::ranges::all_of(formula_->clauses()[clause], was_false)) return clause;
  }
  return -1;
}

bool Rules::operator==(const Rules& other) const {
  const int units = states_[assigned_].units;
  return formula_ == other.formula_ && options_ == other.options_ && ages_ == other.ages_ &&
         weights_ == other.weights_ && frequencies_ == other.frequencies_ &&
         states_[assigned_] == other.states_[other.assigned_] &&
         std::equal(units_.begin(), units_.begin() + units, other.units_.begin());
}

}  // namespace backtrack::sat
