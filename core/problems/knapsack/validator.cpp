#include <fmt/format.h>

#include <numeric>

#include "core/analysis/check/region.hpp"
#include "core/problems/knapsack/exact.hpp"
#include "core/problems/knapsack/narration.hpp"
#include "core/text/input_error.hpp"

namespace backtrack::knapsack {
namespace {

Step max_steps_for(const Sack& sack) { return 4'000'000'000 / (std::ssize(sack.items) + 20); }

Amount optimum_of(const Sack& sack) {
  Remainder all{sack, std::vector<int>(sack.items.size()), sack.capacity};
  std::iota(all.items.begin(), all.items.end(), 0);
  const Packing best = best_packing(all, 0, max_steps_for(sack));
  if (!best.is_best) refuse("this instance is too hard to find the optimum to check against");
  return best.value;
}

class KnapsackValidator final : public ValidatorOf<Rules> {
 public:
  explicit KnapsackValidator(const std::shared_ptr<const Sack>& sack)
      : ValidatorOf(
            {static_cast<int>(sack->items.size()), skip, 2,
             fmt::format("VAR is an item from 0 to {}, and VALUE is 1 to take it or 0 to skip it",
                         sack->items.size() - 1)},
            Rules(sack, {Order::given, BoundRule::none})),
        optimum_(optimum_of(*sack)) {}

  bool is_legal(Move move) const override {
    return move.value == skip || rules_.item(move.var).weight <= rules_.room();
  }
  Reason why_illegal() const override { return overweight; }

  std::optional<bool> contains_goal(Region& region) override {
    const auto [rest, lacking] = remainder(region);
    if (rest.room < 0 || lacking <= 0) return rest.room >= 0;
    const Packing best = best_packing(rest, lacking - 1, max_steps_for(rules_.sack()));
    return best.value >= lacking || best.is_best ? std::optional(best.value >= lacking)
                                                 : std::nullopt;
  }
  std::optional<std::string> optimum() const override { return rules_.sack().value_text(optimum_); }
  bool is_optimal() const override { return rules_.value() == optimum_; }
  bool accepts_partial() const override { return true; }
  bool is_bounded(const Region& region) const override {
    const auto [rest, lacking] = remainder(region);
    return rest.room < 0 || !might_reach(rest, lacking + 1);
  }

 private:
  /// The items that the region leaves free, and the value they must add to reach the optimum.
  std::pair<Remainder, Amount> remainder(const Region& region) const {
    Remainder rest{rules_.sack(), {}, rules_.room()};
    Amount lacking = optimum_ - rules_.value();
    for (int item = 0; item < layout.variables; ++item) {
      if (region.value_of(item)) continue;
      const bool may_take = region.exclusion_of({item, take}) == Exclusion::none;
      if (region.exclusion_of({item, skip}) == Exclusion::none) {
        if (may_take) rest.items.push_back(item);
      } else {
        rest.room = may_take ? rest.room - rules_.item(item).weight : -1;
        lacking -= rules_.item(item).value;
      }
    }
    return {std::move(rest), lacking};
  }

  Amount optimum_;
};

}  // namespace

std::unique_ptr<MoveValidator> make_validator(const Instance& instance,
                                              const Settings& /*settings*/) {
  return std::make_unique<KnapsackValidator>(shared_data<Sack>(instance));
}

}  // namespace backtrack::knapsack
