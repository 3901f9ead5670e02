// Each shortcut against the plain way to the same result.
#include "core/problems/knapsack/rules.hpp"
#include "core/search/random.hpp"
#include "tests/core/support.hpp"

namespace backtrack {
namespace {

/// Adds the undecided items one by one, the densest first.
knapsack::Ceiling plain_ceiling(const knapsack::Rules& rules, std::span<const int> by_ratio) {
  const auto decided = rules.order().first(rules.decided());
  knapsack::Amount total = rules.value();
  knapsack::Amount left = rules.room();
  for (const int index : by_ratio) {
    if (std::ranges::count(decided, index) > 0) continue;
    if (rules.item(index).weight > left) return {total, index, left};
    left -= rules.item(index).weight;
    total += rules.item(index).value;
  }
  return {total};
}

TEST(KnapsackCeiling, EqualsThePlainSum) {
  using namespace knapsack;
  Random random(7);
  for (int round = 0; round < 200; ++round) {
    const auto sack = std::make_shared<Sack>();
    for (int i = random.between(1, 120); i > 0; --i)
      sack->items.push_back({random.below(12), random.below(12), {}});
    sack->capacity = random.below(8 * static_cast<int>(sack->items.size()));
    const Rules by_ratio(sack, {});
    Rules rules(sack, {.order = round % 2 == 0 ? Order::ratio : Order::given});
    for (const int item : rules.order()) {
      const Ceiling plain = plain_ceiling(rules, by_ratio.order());
      Amount visited = rules.value();
      const auto add = [&](int index) { visited += rules.item(index).value; };
      for (const Ceiling fast : {rules.ceiling(), rules.ceiling(add)})
        ASSERT_EQ(std::tie(fast.whole, fast.split_item, fast.part),
                  std::tie(plain.whole, plain.split_item, plain.part));
      ASSERT_EQ(visited, plain.whole);
      for (const Amount best : {Amount{0}, plain.whole - 1, plain.whole, plain.whole + 3}) {
        rules.recall(best);
        ASSERT_EQ(rules.examine().kind == Finding::Kind::branch, rules.exceeds(plain, best));
      }
      rules.play({item, rules.item(item).weight <= rules.room() ? random.below(2) : skip});
    }
  }
}

}  // namespace
}  // namespace backtrack
