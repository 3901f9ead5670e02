#include "core/problems/knapsack/rules.hpp"

#include <algorithm>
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

  plan.value_from.assign(plan.order.size() + 1, 0);
  for (std::size_t i = plan.order.size(); i-- > 0;) {
    plan.value_from[i] = plan.value_from[i + 1] + item(plan.order[i]).value;
  }
  plan_ = std::make_shared<const Plan>(std::move(plan));
}

}  // namespace backtrack::knapsack
