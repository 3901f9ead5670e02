#include "core/problems/knapsack/rules.hpp"

#include <numeric>
#include <set>

namespace backtrack::knapsack {

Rules::Rules(std::shared_ptr<const Sack> sack, Options options)
    : sack_(std::move(sack)), options_(options) {
  Tables tables;
  tables.order.resize(sack_->items.size());
  std::iota(tables.order.begin(), tables.order.end(), 0);

  // An item of no weight and no value counts as ratio 0, or it would tie with every other.
  const auto divisor = [](const Item& it) { return it.value == 0 ? 1 : it.weight; };
  tables.by_ratio = tables.order;
  std::ranges::stable_sort(tables.by_ratio, [&](int one, int other) {
    return product(item(one).value, divisor(item(other))) >
           product(item(other).value, divisor(item(one)));
  });
  if (options.order == Order::ratio) tables.order = tables.by_ratio;

  const auto count = static_cast<int>(tables.order.size());
  tables.suffixes.assign(count + 1, {.first_rank = count});
  for (int rank = 0; rank < count; ++rank)
    tables.suffixes[options.order == Order::ratio ? rank : tables.by_ratio[rank]].first_rank = rank;
  for (int i = count - 1; i >= 0; --i) {
    const Suffix& later = tables.suffixes[i + 1];
    tables.suffixes[i] = {later.weight + item(tables.order[i]).weight,
                          later.value + item(tables.order[i]).value,
                          std::min(later.first_rank, tables.suffixes[i].first_rank)};
  }

  std::set<Amount> denominators;
  for (const Item& it : sack_->items) {
    if (it.weight > 0) denominators.insert(it.weight / std::gcd(it.weight, it.value));
  }
  tables.denominators.assign(denominators.begin(), denominators.end());
  tables_ = std::make_shared<const Tables>(std::move(tables));
}

UpperBound Rules::next_ratio_bound() const {
  Amount whole = value_;
  for (int rank = tables_->suffixes[decided_].first_rank; rank < item_count(); ++rank) {
    const int index = tables_->by_ratio[rank];
    if (options_.order == Order::given && index < decided_) continue;
    if (item(index).weight > 0) return {whole, index, room()};
    whole += item(index).value;  // What weighs nothing has no ratio, and is simply taken.
  }
  return {whole};
}

Bound Rules::as_bound(UpperBound upper_bound) const {
  const auto [whole, split_item, part] = upper_bound;
  if (split_item < 0) return {whole};
  const auto weight = static_cast<WideBits>(item(split_item).weight);
  const WideBits share = product(item(split_item).value, part);
  if (share / weight >= static_cast<WideBits>(INT64_MAX - whole)) return {INT64_MAX};
  return {whole + static_cast<Amount>(share / weight),
          static_cast<std::uint64_t>((((share % weight) << 64) + weight - 1) / weight)};
}

}  // namespace backtrack::knapsack
