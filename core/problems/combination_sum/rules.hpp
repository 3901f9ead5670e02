// Combination sum: find the ways to add numbers up to a target. The search only goes forwards
// through the list, so it does not find both 2+3 and 3+2. A move is (the number's index, 1). A
// number's rank is its position in the order that the numbers are tried.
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
  /// The ranks still to try.
  struct Choices {
    int rank = 0;
    int end = 0;
    bool empty() const { return rank == end; }
  };

  NodeStatus examine() const {
    return sum_ == target() ? NodeStatus::solution() : NodeStatus::branch();
  }

  Choices branch() const {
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
    return {move, is_duplicate(rank) ? Reason::symmetry : Reason::none};
  }

  void play(Move move) {
    chosen_.push_back(ranking_->rank_of[move.var]);
    sum_ += number(move.var);
  }
  void undo(Move move) {
    chosen_.pop_back();
    sum_ -= number(move.var);
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Numbers> numbers, Options options)
      : numbers_(std::move(numbers)),
        ranking_(make_ranking(*numbers_, options.order)),
        options_(options) {}

  static constexpr std::array reasons{
      ReasonEntry{overshoot, EventKind::reject, "overshoot", "over the target"}};
  Find find() const { return options_.find; }

  // The state, for the narration and the board.

  const Options& options() const { return options_; }
  std::int64_t number(int index) const { return numbers_->values[index]; }
  std::int64_t target() const { return numbers_->target; }
  std::int64_t sum() const { return sum_; }
  /// The index of the number at each rank.
  std::span<const int> order() const { return ranking_->order; }
  int rank_of(int index) const { return ranking_->rank_of[index]; }
  /// The ranks of the numbers in the sum, in ascending order.
  std::span<const int> chosen() const { return chosen_; }
  bool operator==(const Rules&) const = default;

 private:
  struct Ranking {
    std::vector<int> order;
    std::vector<int> rank_of;
    /// For each rank, the nearest earlier rank that has the same number, or -1.
    std::vector<int> previous_equal;
  };

  static std::shared_ptr<const Ranking> make_ranking(const Numbers& numbers, Order order) {
    Ranking ranking{
        order_of(numbers.values, order == Order::given ? Sorting::none : Sorting::ascending),
        std::vector<int>(numbers.values.size()),
        {}};
    std::map<std::int64_t, int> latest;
    for (int rank = 0; const int index : ranking.order) {
      ranking.rank_of[index] = rank;
      ranking.previous_equal.push_back(
          std::exchange(latest.try_emplace(numbers.values[index], -1).first->second, rank++));
    }
    return std::make_shared<const Ranking>(std::move(ranking));
  }

  /// Equal numbers must be used from the left. Otherwise the list 2, 2, 3 would give 2+3 twice.
  bool is_duplicate(int rank) const {
    const int previous_equal = ranking_->previous_equal[rank];
    return previous_equal >= 0 &&
           (options_.reuse || !std::ranges::binary_search(chosen_, previous_equal));
  }

  std::shared_ptr<const Numbers> numbers_;
  std::shared_ptr<const Ranking> ranking_;
  Options options_;
  std::vector<int> chosen_;
  std::int64_t sum_ = 0;
};

}  // namespace backtrack::combination_sum
