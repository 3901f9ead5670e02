#include "core/problems/knapsack/rules.hpp"

#include <numeric>

namespace backtrack::knapsack {

Rules::Rules(std::shared_ptr<const Sack> sack, Options options)
    : sack_(std::move(sack)), options_(options) {
  Plan plan;
  plan.order.resize(sack_->items.size());
  std::iota(plan.order.begin(), plan.order.end(), 0);

  // An item of no weight and no value counts as ratio 0, or it would tie with every other.
  const auto divisor = [](const Item& it) { return it.value == 0 ? 1 : it.weight; };
  plan.by_ratio = plan.order;
  std::ranges::stable_sort(plan.by_ratio, [&](int one, int other) {
    return product(item(one).value, divisor(item(other))) >
           product(item(other).value, divisor(item(one)));
  });
  if (options.order == Order::ratio) plan.order = plan.by_ratio;

  const auto count = static_cast<int>(plan.order.size());
  plan.rest.assign(count + 1, {.first_rank = count});
  for (int rank = 0; rank < count; ++rank)
    plan.rest[options.order == Order::ratio ? rank : plan.by_ratio[rank]].first_rank = rank;
  for (int i = count - 1; i >= 0; --i) {
    const Rest& later = plan.rest[i + 1];
    plan.rest[i] = {later.weight + item(plan.order[i]).weight,
                    later.value + item(plan.order[i]).value,
                    std::min(later.first_rank, plan.rest[i].first_rank)};
  }
  plan_ = std::make_shared<const Plan>(std::move(plan));
}

}  // namespace backtrack::knapsack
