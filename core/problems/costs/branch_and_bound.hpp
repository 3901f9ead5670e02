// The rules that assignment and the travelling salesman share. Both pick the columns of a matrix
// one after the other, none twice, for the least total cost. Each adds its own `next`, `play`,
// `undo` and lower bound.
#pragma once

#include <memory>

#include "core/problems/costs/matrix.hpp"
#include "core/search/bound.hpp"

namespace backtrack::costs {

/// `greedy` completes the solution by the cheapest moves. It can overestimate, which is a
/// deliberate mistake, so no option offers it.
enum class BoundRule : std::uint8_t { row_minima, two_edges, one_tree, none, greedy };

/// The least total cost that any solution below a node can have.
struct LowerBound {
  Cost cost = 0;
  int stuck = -1;  ///< If the cost is infinite: a row that has no edge left.
};

inline constexpr Reason no_edge = own_reason(0);

/// A tour has two edges at each city. A city that has more or fewer in a 1-tree pays for each.
struct Penalty {
  int city = 0;
  int extra_edges = 0;
  Cost each = 0;
};

class BranchAndBound {
 public:
  /// The free columns still to try: `left` of them, starting at `from`.
  struct Choices {
    int from = 0;
    int left = 0;
    bool empty() const { return left == 0; }
  };

  /// The `examine` of both problems. `lower_bound()` must be exact when one column is left.
  NodeStatus examine_with(auto lower_bound) {
    if (beats_best()) {
      best_ = cost_;
      return NodeStatus::solution();
    }
    if (left() == 0) return cuts_by_best() ? NodeStatus::cut(Reason::bound) : NodeStatus::leaf();
    if (left() > 1 && !cuts_by_best()) return NodeStatus::branch();
    const Cost least = lower_bound().cost;
    if (least == infinite) return NodeStatus::cut(Reason::wipeout);
    if (left() == 1) return NodeStatus::forced(last_move(), Reason::naked_single);
    return least < best_ ? NodeStatus::branch() : NodeStatus::cut(Reason::bound);
  }

  Choices branch() const { return {0, left()}; }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  BranchAndBound(std::shared_ptr<const Matrix> matrix, BoundRule bound)
      : matrix_(std::move(matrix)),
        bound_rule_(bound),
        is_taken_(static_cast<std::size_t>(size())) {}

  static constexpr std::array reasons{
      ReasonEntry{no_edge, EventKind::reject, "no-edge", "no edge"}};
  static Find find() { return Find::all; }
  bool beats_best() const { return left() == 0 && cost_ < best_; }
  bool cuts_by_best() const { return bound_rule_ != BoundRule::none; }
  Bound to_beat() const { return {-best_}; }
  Cost memory() const { return best_; }
  void recall(Cost best) { best_ = best; }
  void follow(const Event& event) {
    if (event.kind == EventKind::solution && beats_best()) best_ = cost_;
  }
  /// Like `examine`, for a frontier that has already worked out the bound.
  NodeStatus examine_given(Bound known) {
    return examine_with([known] { return LowerBound{-known.whole}; });
  }

  // The state, for the narration and the board.

  const Matrix& matrix() const { return *matrix_; }
  int size() const { return matrix_->size; }
  BoundRule bound_rule() const { return bound_rule_; }
  /// The columns taken, in order.
  std::span<const int> picked() const { return picked_; }
  int decided() const { return static_cast<int>(picked_.size()); }
  int left() const { return size() - decided(); }
  bool is_taken(int column) const { return is_taken_[column] != 0; }
  Cost cost() const { return cost_; }
  Cost best() const { return best_; }
  /// The only move of a node that has one column left.
  Move last_move() const {
    Choices only = branch();
    return next_move(only);
  }
  bool operator==(const BranchAndBound&) const = default;

 protected:
  Move next_move(Choices& choices) const {
    while (is_taken(choices.from)) ++choices.from;
    --choices.left;
    return {decided(), choices.from++};
  }

  /// The row's cheapest column that is `allowed`, or -1.
  int cheapest(int row, auto allowed) const {
    for (const int column : matrix_->cheapest_first(row)) {
      if (allowed(column)) return column;
    }
    return -1;
  }

  void take_column(int column, Cost price) {
    picked_.push_back(column);
    is_taken_[column] = 1;
    cost_ += price;
  }
  void release_column(Cost price) {
    is_taken_[picked_.back()] = 0;
    picked_.pop_back();
    cost_ -= price;
  }

 private:
  std::shared_ptr<const Matrix> matrix_;
  BoundRule bound_rule_;
  std::vector<std::uint8_t> is_taken_;
  std::vector<int> picked_;
  Cost cost_ = 0;
  Cost best_ = infinite;
};

/// The `visit` for a caller of `lower_bound` that only wants the total.
inline constexpr auto ignore_edge = [](Edge) {};

}  // namespace backtrack::costs
