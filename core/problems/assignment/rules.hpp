// Assignment by branch and bound: give each row a column, in order. A move is (row, column).
#pragma once

#include <algorithm>

#include "core/problems/costs/picking.hpp"

namespace backtrack::assignment {

using costs::BoundRule;
using costs::Edge;
using costs::LowerBound;

class Rules : public costs::Picking {
 public:
  using Picking::Picking;

  NodeStatus examine() {
    return examine_by([this] { return lower_bound(costs::unseen); });
  }

  Candidate next(Choices& choices) const {
    const Move move = next_move(choices);
    return {move, price(move) == costs::infinite ? costs::no_edge : Reason::none};
  }
  void play(Move move) { pick(move.value, price(move)); }
  void undo(Move move) { unpick(price(move)); }

  /// The cost so far, plus each later row's least free column. Two rows may want the same one,
  /// which is why it is only a bound.
  LowerBound lower_bound(auto visit) const {
    std::vector<int> claimed;
    costs::Cost total = cost();
    for (int row = decided(); row < size(); ++row) {
      const int column = cheapest(row, [&](int other) {
        return !is_taken(other) && std::ranges::find(claimed, other) == claimed.end();
      });
      if (column < 0) return {costs::infinite, row};
      if (bound_rule() == BoundRule::greedy) claimed.push_back(column);
      total += matrix().at(row, column);
      visit(Edge{row, column});
    }
    return {total};
  }

  [[nodiscard]] Bound bound() const {
    return {cuts_by_best() ? -lower_bound(costs::unseen).cost : 0};
  }
  [[nodiscard]] Objective objective() const { return {true, matrix().places, "assignment"}; }
  [[nodiscard]] costs::Cost price(Move move) const { return matrix().at(move.var, move.value); }
};

}  // namespace backtrack::assignment
