// k-partition: put each number into one of k groups, so that all groups have the same sum, the
// target. A move is (the number's index, group).
#pragma once

#include "core/problems/partition/partition.hpp"
#include "core/search/rules.hpp"

namespace backtrack::partition {

enum class Order : std::uint8_t { descending, given };

struct Options {
  Order order = Order::descending;
  bool symmetry = true;
  Find find = Find::first;
  bool operator==(const Options&) const = default;
};

struct Group {
  std::int64_t sum = 0;
  int members = 0;
  bool operator==(const Group&) const = default;
};

inline constexpr Reason overshoot = own_reason(0);

class Rules {
 public:
  /// The groups still to try for the next number.
  struct Choices {
    int group = 0;
    int end = 0;
    bool empty() const { return group == end; }
  };

  /// `next` lets no group pass the target, so once all numbers are placed every group equals it.
  NodeStatus examine() const {
    return placed_ == std::ssize(order()) ? NodeStatus::solution() : NodeStatus::branch();
  }

  Choices branch() const { return {0, numbers_->groups}; }

  Candidate next(Choices& choices) const {
    const Move move{order()[placed_], choices.group++};
    // Empty groups are interchangeable, and fill from the left. If the previous group is empty,
    // this one and all after it would only repeat its search.
    if (options_.symmetry && move.value > 0 && groups_[move.value - 1].members == 0) {
      choices.group = choices.end;
      return {move, Reason::symmetry};
    }
    const bool overflows = groups_[move.value].sum + number(move.var) > target_;
    return {move, overflows ? overshoot : Reason::none};
  }

  void play(Move move) {
    groups_[move.value].sum += number(move.var);
    ++groups_[move.value].members;
    ++placed_;
  }
  void undo(Move move) {
    groups_[move.value].sum -= number(move.var);
    --groups_[move.value].members;
    --placed_;
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Numbers> numbers, Options options)
      : numbers_(std::move(numbers)),
        order_(std::make_shared<const std::vector<int>>(
            order_of(numbers_->values,
                     options.order == Order::given ? Sorting::none : Sorting::descending))),
        options_(options),
        target_(numbers_->sum() / numbers_->groups),
        groups_(static_cast<std::size_t>(numbers_->groups)) {}

  static constexpr std::array reasons{
      ReasonEntry{overshoot, EventKind::reject, "overshoot", "over the target"}};
  Find find() const { return options_.find; }
  /// Equal groups are impossible unless their number divides the sum.
  bool hopeless() const { return numbers_->sum() % numbers_->groups != 0; }

  // The state, for the narration and the board.

  const Options& options() const { return options_; }
  const Numbers& numbers() const { return *numbers_; }
  std::int64_t number(int index) const { return numbers_->values[index]; }
  /// The indices of the numbers, in the order that they are placed.
  std::span<const int> order() const { return *order_; }
  std::span<const Group> groups() const { return groups_; }
  std::int64_t target() const { return target_; }
  int placed() const { return placed_; }
  bool operator==(const Rules&) const = default;

 private:
  std::shared_ptr<const Numbers> numbers_;
  std::shared_ptr<const std::vector<int>> order_;
  Options options_;
  std::int64_t target_;
  std::vector<Group> groups_;
  int placed_ = 0;
};

}  // namespace backtrack::partition
