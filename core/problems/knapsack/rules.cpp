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

UpperBound Rules::at_next_ratio() const {
  Amount whole = value_;
  for (int rank = plan_->rest[decided_].first_rank; rank < item_count(); ++rank) {
    const int index = plan_->by_ratio[rank];
    if (options_.order == Order::given && index < decided_) continue;
    if (item(index).weight > 0) return {whole, index, room()};
    whole += item(index).value;  // What weighs nothing has no ratio, and is simply taken.
  }
  return {whole};
}

Bound Rules::bound() const {
  if (!cuts_by_best()) return {};
  const auto [whole, split_item, part] = upper_bound();
  if (split_item < 0) return {whole};
  const auto weight = static_cast<WideBits>(item(split_item).weight);
  const WideBits share = product(item(split_item).value, part);
  if (share / weight >= static_cast<WideBits>(INT64_MAX - whole)) return {INT64_MAX};
  return {whole + static_cast<Amount>(share / weight),
          static_cast<std::uint64_t>((((share % weight) << 64) + weight - 1) / weight)};
}

}  // namespace backtrack::knapsack
