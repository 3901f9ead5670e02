// Combination sum: find the ways to add numbers up to a target. Going only forwards through the
// list keeps 2+3 and 3+2 from both being found. A move is (the number's index, 1).
#pragma once

#include <map>

#include "core/problems/combination_sum/combination_sum.hpp"
#include "core/search/rules.hpp"

namespace backtrack::combination_sum {

enum class Order : std::uint8_t { ascending, given };

struct Options {
  Order order = Order::ascending;
  bool reuse = true;
  Find find = Find::all;
  bool operator==(const Options&) const = default;
};

inline constexpr Reason overshoot = own_reason(0);

class Rules {
 public:
  static constexpr std::array reasons{
      ReasonEntry{overshoot, EventKind::reject, "overshoot", "over the target"}};

  struct Choices {
    int rank = 0;  ///< A place in `order()`.
    int end = 0;
    [[nodiscard]] bool empty() const { return rank == end; }
  };

  Rules(std::shared_ptr<const Numbers> numbers, Options options)
      : numbers_(std::move(numbers)),
        plan_(make_plan(*numbers_, options.order)),
        options_(options) {}

  [[nodiscard]] NodeStatus examine() const {
    return sum_ == target() ? NodeStatus::solution() : NodeStatus::branch();
  }

  [[nodiscard]] Choices branch() const {
    const int first = chosen_.empty() ? 0 : chosen_.back() + (options_.reuse ? 0 : 1);
    return {first, static_cast<int>(order().size())};
  }

  Candidate next(Choices& choices) const {
    const int rank = choices.rank++;
    const Move move{order()[rank], 1};
    if (sum_ + number(move.var) > target()) {
      if (options_.order == Order::ascending) choices.rank = choices.end;  // The rest are larger.
      return {move, overshoot};
    }
    return {move, repeats_its_twin(rank) ? Reason::symmetry : Reason::none};
  }

  void play(Move move) {
    chosen_.push_back(plan_->rank_of[move.var]);
    sum_ += number(move.var);
  }
  void undo(Move move) {
    chosen_.pop_back();
    sum_ -= number(move.var);
  }

  [[nodiscard]] Find find() const { return options_.find; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] std::int64_t number(int index) const { return numbers_->values[index]; }
  [[nodiscard]] std::int64_t target() const { return numbers_->target; }
  [[nodiscard]] std::int64_t sum() const { return sum_; }
  [[nodiscard]] std::span<const int> order() const { return plan_->order; }
  [[nodiscard]] int rank_of(int index) const { return plan_->rank_of[index]; }
  /// Ranks, in ascending order.
  [[nodiscard]] std::span<const int> chosen() const { return chosen_; }
  bool operator==(const Rules&) const = default;

 private:
  struct Plan {
    std::vector<int> order;
    std::vector<int> rank_of;
    std::vector<int> twin;  ///< For each rank, the nearest earlier one of equal value, or -1.
  };

  static std::shared_ptr<const Plan> make_plan(const Numbers& numbers, Order order) {
    Plan plan{order_of(numbers.values, order == Order::given ? Sorting::none : Sorting::ascending),
              std::vector<int>(numbers.values.size()),
              {}};
    std::map<std::int64_t, int> latest;
    for (int rank = 0; const int index : plan.order) {
      plan.rank_of[index] = rank;
      plan.twin.push_back(
          std::exchange(latest.try_emplace(numbers.values[index], -1).first->second, rank++));
    }
    return std::make_shared<const Plan>(std::move(plan));
  }

  /// Equal numbers are used up from the left, or a combination would be found once for each.
  [[nodiscard]] bool repeats_its_twin(int rank) const {
    const int twin = plan_->twin[rank];
    return twin >= 0 && (options_.reuse || !std::ranges::binary_search(chosen_, twin));
  }

  std::shared_ptr<const Numbers> numbers_;
  std::shared_ptr<const Plan> plan_;
  Options options_;
  std::vector<int> chosen_;
  std::int64_t sum_ = 0;
};

}  // namespace backtrack::combination_sum
