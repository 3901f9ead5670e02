// Which variable to assign next (minimum remaining values, then highest degree), and which of its
// values to try first (the least constraining).
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

int Rules::select_unassigned_variable() const {
  int best = static_cast<int>(std::ranges::find(value_of_, unassigned) - value_of_.begin());
  if (options_.pick == Pick::first) return best;
  const std::vector<int> scores = scores_variables() ? all_scores(nobody) : std::vector<int>();
  const auto values = [&](int var) {
    return options_.pick != Pick::fewest ? 0 : scores.empty() ? domains_.size(var) : scores[var];
  };
  Rank best_rank{values(best), -degree(best)};
  for (int var = best + 1; var < network_->size(); ++var) {
    // Most variables lose on their number of values, so their degree need not be counted.
    if (!is_open(var) || values(var) > best_rank.first) continue;
    if (const Rank own{values(var), -degree(var)}; own < best_rank)
      std::tie(best, best_rank) = std::pair(var, own);
  }
  return best;
}

int Rules::remaining_values(int var) const {
  if (options_.propagate != Propagate::none) return domains_.size(var);
  const Var& it = network_->variables[var];
  int count = 0;
  for (int word = 0; word < it.words(); ++word) {
    Bits left = domains_.word(it, word);
    for (const int incoming : it.incoming) {
      const Arc& arc = network_->arcs[incoming];
      if (!is_open(arc.var)) left &= network_->supports_of(arc, value_of_[arc.var])[word];
    }
    if (it.n_ary.empty()) {
      count += size_of(left);
    } else {
      for (const int member : Members(left)) count += one_if(is_legal({var, 64 * word + member}));
    }
  }
  return count;
}

int Rules::degree(int var) const {
  int count = 0;
  for (const int arc : network_->variables[var].incoming)
    count += one_if(is_open(network_->arcs[arc].var));
  for (const int constraint : network_->variables[var].n_ary)
    count += one_if(open_in_[constraint] > 1);
  return count;
}

std::vector<std::pair<Rules::Rank, int>> Rules::ranked_variables() const {
  const std::vector<int> values = scores_variables() ? all_scores(nobody) : domains_.sizes();
  std::vector<std::pair<Rank, int>> ranked;
  for (const int var : open_variables())
    ranked.emplace_back(Rank{options_.pick == Pick::fewest ? values[var] : 0, -degree(var)}, var);
  std::ranges::sort(ranked);
  return ranked;
}

std::vector<std::pair<int, int>> Rules::ranked_values(int var) const {
  const std::vector<int> costs = all_scores(var);
  std::vector<std::pair<int, int>> ranked;
  domains_.for_each_value(var, [&](int value) { ranked.emplace_back(costs[value], value); });
  std::ranges::sort(ranked);
  return ranked;
}

/// How many values of open variables the move would rule out. Each counts once, however many
/// constraints are against it.
int Rules::ruled_out_by(Move move, Step& effort) const {
  std::vector<int> slots;
  const auto rule_out = [&](Move other) {
    if (options_.propagate == Propagate::none) effort += effort_of_testing(other.var);
    if (is_legal(other)) slots.push_back(network_->slot_of(other));
  };
  for (const int incoming : network_->variables[move.var].incoming) {
    const Arc& arc = network_->arcs[incoming ^ 1];
    effort += 1 + arc.row_words;
    const Bits* supports = network_->supports_of(arc, move.value);
    for (int word = 0; word < arc.row_words && is_open(arc.other); ++word) {
      const Bits left = domains_.word(network_->variables[arc.other], word);
      for (const int member : Members(left & ~supports[word]))
        rule_out({arc.other, 64 * word + member});
    }
  }
  for (const int constraint : network_->variables[move.var].n_ary) {
    if (open_in_[constraint] != 2) continue;
    const int other = network_->arcs[open_arc(constraint, move.var)].var;
    effort += domains_.size(other) * std::ssize(network_->constraints[constraint].clauses[0].code);
    domains_.for_each_value(other, [&](int value) {
      if (!satisfies(constraint, move, {other, value})) rule_out({other, value});
    });
  }
  effort += 10 * std::ssize(slots);
  std::ranges::sort(slots);
  return static_cast<int>(std::unique(slots.begin(), slots.end()) - slots.begin());
}

// Working out the scores in slices, and caching them.

/// Continues filling `scores` with `ruled_out_by` for each value of `var`. If `var` is `nobody`, it
/// fills in `remaining_values` for each variable. Returns false if `effort_left` runs out first.
bool Rules::score(int var, Scores& scores, Step& effort_left) const {
  const int count = var == nobody ? network_->size() : network_->variables[var].size();
  if (std::ssize(scores.each) == count) return true;
  const PathHash key = path().after({var, -1});
  if (const auto known = caches_->scores.find(key)) {
    scores.each = *known;
    return true;
  }
  for (int next = static_cast<int>(scores.each.size()); next < count; ++next) {
    if (effort_left <= 0) return false;
    Step effort = 0;
    if (var != nobody) {
      scores.each.push_back(domains_.contains({var, next}) ? ruled_out_by({var, next}, effort) : 0);
    } else {
      scores.each.push_back(is_open(next) ? remaining_values(next) : 0);
      const Var& it = network_->variables[next];
      effort = Step{it.n_ary.empty() ? it.words() : it.size()} * effort_of_testing(next);
    }
    scores.effort += effort;
    effort_left -= effort;
  }
  if (Cache<std::vector<int>>::is_worth_keeping(scores.effort)) {
    caches_->scores.keep(key, std::make_shared<const std::vector<int>>(scores.each),
                         std::span(scores.each).size_bytes(), scores.effort);
  }
  return true;
}

std::vector<int> Rules::all_scores(int var) const {
  Scores scores = var == nobody             ? variable_scores_
                  : var == scored_variable_ ? value_scores_
                                            : Scores();
  Step unlimited = no_limit;
  score(var, scores, unlimited);
  return std::move(scores.each);
}

bool Rules::prepare_scores() {
  if (scores_variables() && !score(nobody, variable_scores_, effort_left_)) return false;
  if (scored_variable_ == nobody) scored_variable_ = select_unassigned_variable();
  return options_.values == Values::ascending ||
         score(scored_variable_, value_scores_, effort_left_);
}

void Rules::forget_scores() {
  if (!needs_scores()) return;
  for (Scores* scores : {&variable_scores_, &value_scores_}) {
    scores->each.clear();
    scores->effort = 0;
  }
  scored_variable_ = nobody;
}

}  // namespace backtrack::csp
