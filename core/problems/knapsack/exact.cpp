#include "core/problems/knapsack/exact.hpp"

#include "core/problems/knapsack/narration.hpp"
#include "core/search/engine/search_of.hpp"

namespace backtrack::knapsack {
namespace {

Rules rules_for(const Remainder& rest) {
  Sack part{{}, rest.room};
  for (const int item : rest.items)
    part.items.push_back({rest.sack.items[item].weight, rest.sack.items[item].value, {}});
  return {std::make_shared<const Sack>(std::move(part)), {}};
}

}  // namespace

Packing best_packing(const Remainder& rest, Amount floor, Step max_steps) {
  Rules rules = rules_for(rest);
  rules.recall(std::max<Amount>(floor, 0));
  SearchOf<Rules> search(rules);
  const bool ended = search.advance(max_steps) < max_steps;
  Packing packing{search.rules_as<Rules>()->best(), ended};
  for (const Move move : search.state().solution_moves()) {
    if (move.value == take) packing.items.push_back(rest.items[move.var]);
  }
  return packing;
}

bool might_reach(const Remainder& rest, Amount target) {
  const Rules rules = rules_for(rest);
  const UpperBound upper_bound = rules.upper_bound();
  if (upper_bound.whole >= target || upper_bound.split_item < 0) return upper_bound.whole >= target;
  const Item& split = rules.item(upper_bound.split_item);
  return Rules::product(split.value, upper_bound.part) >=
         Rules::product(target - upper_bound.whole, split.weight);
}

}  // namespace backtrack::knapsack
