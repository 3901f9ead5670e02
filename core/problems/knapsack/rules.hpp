// Knapsack by branch and bound: decide the items one by one, and cut a node that cannot beat the
// best sack so far. A move is (item, take or skip).
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "core/problems/knapsack/knapsack.hpp"
#include "core/search/bits.hpp"
#include "core/search/bound.hpp"
#include "core/search/rules.hpp"

namespace backtrack::knapsack {

enum class Order : std::uint8_t { ratio, given };
/// `whole_items` is the fractional bound without its slice: a mistake, and no value of the option.
enum class BoundRule : std::uint8_t { fractional, remaining, none, next_ratio, whole_items };
/// Which sacks can be a new best: those with every item decided, or any.
enum class Record : std::uint8_t { leaves, every };

struct Options {
  Order order = Order::ratio;
  BoundRule bound = BoundRule::fractional;
  Record record = Record::leaves;
  bool operator==(const Options&) const = default;
};

inline constexpr int skip = 0;
inline constexpr int take = 1;

/// The most that a node can still come to: `whole`, plus `part` of the weight of `split_item`.
struct UpperBound {
  Amount whole = 0;
  int split_item = -1;
  Amount part = 0;
};

inline constexpr Reason overweight = own_reason(0);

class Rules {
 public:
  static constexpr std::array reasons{ReasonEntry{.reason = overweight,
                                                  .explains = EventKind::reject,
                                                  .name = "overweight",
                                                  .words = "too heavy",
                                                  .is_illegal = true}};
  static constexpr bool only_guesses = true;

  struct Choices {
    int next = take;
    [[nodiscard]] bool empty() const { return next < skip; }
  };

  Rules(std::shared_ptr<const Sack> sack, Options options);

  NodeStatus examine() {
    if (decided_ == item_count()) {
      if (!beats_best()) return NodeStatus::leaf();
      best_ = value_;
      return NodeStatus::solution();
    }
    if (beats_best() && options_.record == Record::every) [[unlikely]] {
      best_ = value_;
      return NodeStatus::improvement();
    }
    // The upper_bound need only be added up until it passes the best.
    const bool cut = cuts_by_best() && !exceeds(fill(0, best_, [](int) {}), best_);
    return cut ? NodeStatus::cut(Reason::bound) : NodeStatus::branch();
  }

  [[nodiscard]] static Choices branch() { return {}; }

  Candidate next(Choices& choices) const {
    const Move move{order()[decided_], choices.next--};
    const bool too_heavy = move.value == take && item(move.var).weight > room();
    return {move, too_heavy ? overweight : Reason::none};
  }

  void play(Move move) {
    ++decided_;
    weight_ += move.value * item(move.var).weight;
    value_ += move.value * item(move.var).value;
  }
  void undo(Move move) {
    --decided_;
    weight_ -= move.value * item(move.var).weight;
    value_ -= move.value * item(move.var).value;
  }

  /// The value so far plus the bound on the rest. `visit(item)` sees each item counted in whole.
  UpperBound upper_bound(auto visit) const { return fill(0, INT64_MAX, visit); }
  [[nodiscard]] UpperBound upper_bound() const {
    return fill(leap(), INT64_MAX, [](int) {});
  }

  /// Compares by cross-multiplying, so nothing is rounded.
  [[nodiscard]] bool exceeds(UpperBound upper_bound, Amount target) const {
    if (upper_bound.whole > target || upper_bound.split_item < 0) return upper_bound.whole > target;
    const Item& split = item(upper_bound.split_item);
    return product(split.value, upper_bound.part) >
           product(target - upper_bound.whole, split.weight);
  }

  static WideBits product(Amount one, Amount other) {
    return static_cast<WideBits>(one) * static_cast<std::uint64_t>(other);
  }

  [[nodiscard]] Bound bound() const;
  [[nodiscard]] Bound to_beat() const { return {best_}; }
  [[nodiscard]] Objective objective() const { return {false, sack_->value_places, "sack"}; }

  void follow(const Event& event) {
    if (event.kind == EventKind::solution && beats_best()) best_ = value_;
  }

  [[nodiscard]] bool fills_greedily() const {
    return options_.bound == BoundRule::fractional || options_.bound == BoundRule::whole_items;
  }
  [[nodiscard]] bool beats_best() const { return value_ > best_; }
  [[nodiscard]] bool cuts_by_best() const { return options_.bound != BoundRule::none; }
  [[nodiscard]] static Find find() { return Find::all; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Sack& sack() const { return *sack_; }
  [[nodiscard]] const Item& item(int index) const { return sack_->items[index]; }
  [[nodiscard]] int item_count() const { return static_cast<int>(plan_->order.size()); }
  /// The items in the order they are decided.
  [[nodiscard]] std::span<const int> order() const { return plan_->order; }
  [[nodiscard]] int decided() const { return decided_; }
  [[nodiscard]] Amount weight() const { return weight_; }
  [[nodiscard]] Amount room() const { return sack_->capacity - weight_; }
  [[nodiscard]] Amount value() const { return value_; }
  [[nodiscard]] Amount best() const { return best_; }
  [[nodiscard]] Amount memory() const { return best_; }
  void recall(Amount best) { best_ = best; }
  bool operator==(const Rules&) const = default;

 private:
  /// The undecided items: their sums, and the place of the densest in `by_ratio`.
  struct Rest {
    Amount weight = 0;
    Amount value = 0;
    int first_rank = 0;
  };
  struct Plan {
    std::vector<int> order;
    std::vector<int> by_ratio;  ///< The items by falling value per weight.
    std::vector<Rest> rest;     ///< For each number of items decided.
  };

  /// How many of the next items fit together, by a binary search that only the ratio order allows.
  [[nodiscard]] int leap() const {
    if (options_.order != Order::ratio) return 0;
    const auto later = std::span(plan_->rest).subspan(decided_ + 1);
    const auto fits = [&](Rest it) { return plan_->rest[decided_].weight - it.weight <= room(); };
    return static_cast<int>(std::ranges::partition_point(later, fits) - later.begin());
  }

  /// As if there were no end to the densest undecided item.
  [[nodiscard]] UpperBound at_next_ratio() const;

  /// Fills the room with the densest undecided items, whatever order the search takes them in:
  /// `leapt` of them at once, and then singly until the value is over `enough`.
  UpperBound fill(int leapt, Amount enough, auto visit) const {
    const Rest& rest = plan_->rest[decided_];
    if (!fills_greedily())
      return options_.bound == BoundRule::next_ratio ? at_next_ratio()
                                                     : UpperBound{value_ + rest.value};
    const Rest& after = plan_->rest[decided_ + leapt];
    Amount total = value_ + rest.value - after.value;
    Amount left = room() - rest.weight + after.weight;
    for (int rank = after.first_rank; rank < item_count() && total <= enough; ++rank) {
      const int index = plan_->by_ratio[rank];
      if (options_.order == Order::given && index < decided_) continue;
      if (item(index).weight > left)
        return options_.bound == BoundRule::fractional ? UpperBound{total, index, left}
                                                       : UpperBound{total};
      left -= item(index).weight;
      total += item(index).value;
      visit(index);
    }
    return {total};
  }

  std::shared_ptr<const Sack> sack_;
  std::shared_ptr<const Plan> plan_;
  Options options_;
  int decided_ = 0;
  Amount weight_ = 0;
  Amount value_ = 0;
  Amount best_ = 0;
};

}  // namespace backtrack::knapsack
