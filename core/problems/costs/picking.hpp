// What the rules of assignment and of the tour have in common: each picks the columns of a matrix
// one after the other, none twice, for the least sum.
#pragma once

#include <memory>

#include "core/problems/costs/matrix.hpp"
#include "core/search/bound.hpp"

namespace backtrack::costs {

/// `greedy` completes the solution by the cheapest moves: a mistake, and no value of an option.
enum class BoundRule : std::uint8_t { row_minima, two_edges, none, greedy };

/// The least that a node can come to.
struct LowerBound {
  Cost cost = 0;
  int stuck = -1;  ///< If it is infinite: a row that has no edge left.
};

inline constexpr Reason no_edge = own_reason(0);

class Picking {
 public:
  static constexpr std::array reasons{
      ReasonEntry{no_edge, EventKind::reject, "no-edge", "no edge"}};

  struct Choices {
    int from = 0;
    int left = 0;
    [[nodiscard]] bool empty() const { return left == 0; }
  };

  Picking(std::shared_ptr<const Matrix> matrix, BoundRule bound)
      : matrix_(std::move(matrix)),
        bound_rule_(bound),
        is_taken_(static_cast<std::size_t>(size())) {}

  [[nodiscard]] Choices branch() const { return {0, left()}; }
  [[nodiscard]] static Find find() { return Find::all; }

  [[nodiscard]] const Matrix& matrix() const { return *matrix_; }
  [[nodiscard]] int size() const { return matrix_->size; }
  [[nodiscard]] BoundRule bound_rule() const { return bound_rule_; }
  [[nodiscard]] std::span<const int> picked() const { return picked_; }
  [[nodiscard]] int decided() const { return static_cast<int>(picked_.size()); }
  [[nodiscard]] int left() const { return size() - decided(); }
  [[nodiscard]] bool is_taken(int column) const { return is_taken_[column] != 0; }
  [[nodiscard]] Cost cost() const { return cost_; }
  [[nodiscard]] Cost best() const { return best_; }
  /// The only move of a node that has one column left.
  [[nodiscard]] Move last_move() const {
    Choices only = branch();
    return next_move(only);
  }

  /// `examine`, for a frontier that has worked out the bound already.
  NodeStatus examine_given(Bound known) {
    return examine_by([known] { return LowerBound{-known.whole}; });
  }

  [[nodiscard]] bool beats_best() const { return left() == 0 && cost_ < best_; }
  [[nodiscard]] bool cuts_by_best() const { return bound_rule_ != BoundRule::none; }
  [[nodiscard]] Bound to_beat() const { return {-best_}; }
  [[nodiscard]] Cost memory() const { return best_; }
  void recall(Cost best) { best_ = best; }
  void follow(const Event& event) {
    if (event.kind == EventKind::solution && beats_best()) best_ = cost_;
  }
  bool operator==(const Picking&) const = default;

 protected:
  /// `lower_bound()` must be exact where one column is left.
  NodeStatus examine_by(auto lower_bound) {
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

  Move next_move(Choices& choices) const {
    while (is_taken(choices.from)) ++choices.from;
    --choices.left;
    return {decided(), choices.from++};
  }

  /// The row's cheapest column that is `allowed`, or -1.
  [[nodiscard]] int cheapest(int row, auto allowed) const {
    for (const int column : matrix_->cheapest_first(row)) {
      if (allowed(column)) return column;
    }
    return -1;
  }

  void pick(int column, Cost price) {
    picked_.push_back(column);
    is_taken_[column] = 1;
    cost_ += price;
  }
  void unpick(Cost price) {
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

/// For a `lower_bound(visit)` whose edges nobody wants to see.
inline constexpr auto unseen = [](Edge) {};

}  // namespace backtrack::costs
