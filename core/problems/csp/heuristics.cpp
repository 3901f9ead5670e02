// Which variable next, and which of its values first.
#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

int Rules::remaining_values(int var) const {
  if (options_.propagate != Propagate::none) return size_[var];
  int count = 0;
  for_each_value(var, [&](int value) { count += one_if(is_legal({var, value})); });
  return count;
}

int Rules::degree(int var) const {
  int count = 0;
  for (const int arc : network_->variables[var].incoming)
    count += one_if(is_open(network_->arcs[arc].var));
  for (const int constraint : network_->variables[var].wide)
    count += one_if(open_in_[constraint] > 1);
  return count;
}

std::pair<int, int> Rules::rank(int var) const {
  if (options_.pick == Pick::first) return {};
  return {options_.pick == Pick::fewest ? remaining_values(var) : 0, -degree(var)};
}

[[gnu::noinline]] int Rules::select_unassigned_variable() const {
  int best = static_cast<int>(std::ranges::find(value_of_, unassigned) - value_of_.begin());
  if (options_.pick == Pick::first) return best;
  std::pair best_rank = rank(best);
  for (int var = best + 1; var < network_->size(); ++var) {
    // Most lose on their values, which spares counting their degree.
    if (!is_open(var) || (options_.pick == Pick::fewest && remaining_values(var) > best_rank.first))
      continue;
    if (const std::pair own = rank(var); own < best_rank)
      std::tie(best, best_rank) = std::pair(var, own);
  }
  return best;
}

int Rules::ruled_out_by(Move move) const {
  std::vector<int> slots;
  const auto try_values = [&](int other, auto goes_with) {
    for_each_value(other, [&](int value) {
      if (!goes_with(value) && is_legal({other, value})) slots.push_back(slot({other, value}));
    });
  };
  for (const int incoming : network_->variables[move.var].incoming) {
    const Arc& arc = network_->arcs[incoming];
    if (is_open(arc.var))
      try_values(arc.var, [&](int value) { return network_->go_together(arc, value, move.value); });
  }
  for (const int constraint : network_->variables[move.var].wide) {
    if (open_in_[constraint] != 2) continue;
    const int other = network_->arcs[open_arc(constraint, move.var)].var;
    try_values(other, [&](int value) { return satisfies(constraint, move, {other, value}); });
  }
  return static_cast<int>(std::set(slots.begin(), slots.end()).size());
}

std::vector<int> Rules::least_constraining_values(int var) const {
  std::vector<std::pair<int, int>> costs;
  for_each_value(var, [&](int value) { costs.emplace_back(ruled_out_by({var, value}), value); });
  std::ranges::sort(costs);
  std::vector<int> values(costs.size());
  std::ranges::transform(costs, values.begin(), &std::pair<int, int>::second);
  return values;
}

}  // namespace backtrack::csp
