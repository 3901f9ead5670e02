// 0/1 knapsack by branch and bound: decide the items one by one, and cut a node whose upper bound
// cannot beat the best sack so far. A move is (item, take or skip).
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
/// `whole_items` is the fractional bound without its fraction. It is a deliberate mistake, so the
/// option does not offer it.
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

/// The most value that a node can reach: `whole`, plus the value of `part` units of weight of
/// `split_item`. Keeping the fraction apart keeps it exact.
struct UpperBound {
  Amount whole = 0;
  int split_item = -1;
  Amount part = 0;
};

inline constexpr Reason overweight = own_reason(0);

class Rules {
 public:
  /// First take the item, then skip it.
  struct Choices {
    int next = take;
    bool empty() const { return next < skip; }
  };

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
    // The bound only has to be added up until it passes the best.
    const bool cut = cuts_by_best() && !exceeds(add_up_bound(0, best_, [](int) {}), best_);
    return cut ? NodeStatus::cut(Reason::bound) : NodeStatus::branch();
  }

  static Choices branch() { return {}; }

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

  /// The value so far, plus a bound on the rest. `visit(item)` sees each item that counts in full.
  UpperBound upper_bound(auto visit) const { return add_up_bound(0, INT64_MAX, visit); }
  UpperBound upper_bound() const {
    return add_up_bound(count_that_fit(), INT64_MAX, [](int) {});
  }

  /// Whether the bound is above the target. It cross-multiplies, so nothing is rounded.
  bool exceeds(UpperBound upper_bound, Amount target) const {
    if (upper_bound.whole > target || upper_bound.split_item < 0) return upper_bound.whole > target;
    const Item& split = item(upper_bound.split_item);
    return product(split.value, upper_bound.part) >
           product(target - upper_bound.whole, split.weight);
  }

  static WideBits product(Amount one, Amount other) {
    return static_cast<WideBits>(one) * static_cast<std::uint64_t>(other);
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Sack> sack, Options options);

  static constexpr std::array reasons{ReasonEntry{.reason = overweight,
                                                  .explains = EventKind::reject,
                                                  .name = "overweight",
                                                  .words = "too heavy",
                                                  .is_illegal = true}};
  static constexpr bool only_guesses = true;
  static Find find() { return Find::all; }
  bool beats_best() const { return value_ > best_; }
  bool cuts_by_best() const { return options_.bound != BoundRule::none; }
  Amount memory() const { return best_; }
  void recall(Amount best) { best_ = best; }
  void follow(const Event& event) {
    if (event.kind == EventKind::solution && beats_best()) best_ = value_;
  }

  /// These three let a frontier order the nodes: see core/search/bound.hpp.
  Bound bound() const { return cuts_by_best() ? as_bound(upper_bound()) : Bound{}; }
  Bound to_beat() const { return {best_}; }
  Objective objective() const {
    return {false, sack_->value_places, "sack", tables_->denominators};
  }

  // The state, for the narration and the board.

  Bound as_bound(UpperBound upper_bound) const;
  bool fills_greedily() const {
    return options_.bound == BoundRule::fractional || options_.bound == BoundRule::whole_items;
  }
  const Options& options() const { return options_; }
  const Sack& sack() const { return *sack_; }
  const Item& item(int index) const { return sack_->items[index]; }
  int item_count() const { return static_cast<int>(tables_->order.size()); }
  /// The items in the order they are decided.
  std::span<const int> order() const { return tables_->order; }
  int decided() const { return decided_; }
  Amount weight() const { return weight_; }
  Amount room() const { return sack_->capacity - weight_; }
  Amount value() const { return value_; }
  Amount best() const { return best_; }
  bool operator==(const Rules&) const = default;

 private:
  /// Totals of the items that are still undecided at one depth.
  struct Suffix {
    Amount weight = 0;
    Amount value = 0;
    int first_rank = 0;  ///< The position in `by_ratio` of the densest of them.
  };
  struct Tables {
    std::vector<int> order;
    std::vector<int> by_ratio;         ///< The items by falling value per weight.
    std::vector<Suffix> suffixes;      ///< Indexed by the number of items decided.
    std::vector<Amount> denominators;  ///< Of the ratios in lowest terms, each once and rising.
  };

  /// How many of the next items fit together. The binary search needs the items in ratio order, so
  /// in any other order it gives 0.
  int count_that_fit() const {
    if (options_.order != Order::ratio) return 0;
    const auto later = std::span(tables_->suffixes).subspan(decided_ + 1);
    const auto fits = [&](Suffix it) {
      return tables_->suffixes[decided_].weight - it.weight <= room();
    };
    return static_cast<int>(std::ranges::partition_point(later, fits) - later.begin());
  }

  /// The bound that fills all the room left at the ratio of the densest undecided item.
  UpperBound next_ratio_bound() const;

  /// Works out the bound. Dantzig's fractional bound fills the room with the densest undecided
  /// items, and slices the first that does not fit. The next `in_bulk` items are known to fit, and
  /// are added at once. It stops early when the value is over `enough`.
  UpperBound add_up_bound(int in_bulk, Amount enough, auto visit) const {
    const Suffix& rest = tables_->suffixes[decided_];
    if (!fills_greedily())
      return options_.bound == BoundRule::next_ratio ? next_ratio_bound()
                                                     : UpperBound{value_ + rest.value};
    const Suffix& after = tables_->suffixes[decided_ + in_bulk];
    Amount total = value_ + rest.value - after.value;
    Amount left = room() - rest.weight + after.weight;
    for (int rank = after.first_rank; rank < item_count() && total <= enough; ++rank) {
      const int index = tables_->by_ratio[rank];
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
  std::shared_ptr<const Tables> tables_;
  Options options_;
  int decided_ = 0;
  Amount weight_ = 0;
  Amount value_ = 0;
  Amount best_ = 0;
};

}  // namespace backtrack::knapsack
