// Assignment by branch and bound: give each row in turn a free column, for the least total cost. A
// move is (row, column). The base class has `branch`, and the test of the bound against the best.
#pragma once

#include <algorithm>

#include "core/problems/costs/branch_and_bound.hpp"

namespace backtrack::assignment {

using costs::BoundRule;
using costs::Edge;
using costs::LowerBound;

class Rules : public costs::BranchAndBound {
 public:
  NodeStatus examine() {
    return examine_with([this] { return lower_bound(costs::ignore_edge); });
  }

  Candidate next(Choices& choices) const {
    const Move move = next_move(choices);
    return {move, price(move) == costs::infinite ? costs::no_edge : Reason::none};
  }
  void play(Move move) { take_column(move.value, price(move)); }
  void undo(Move move) { release_column(price(move)); }

  /// The cost so far, plus each later row's cheapest free column. Two rows may want the same
  /// column, so the true cost can be higher. `visit` sees each edge that is counted.
  LowerBound lower_bound(auto visit) const {
    // Only the greedy bound, which is a mistake, keeps later rows out of a column.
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

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  using BranchAndBound::BranchAndBound;
  Bound bound() const { return {cuts_by_best() ? -lower_bound(costs::ignore_edge).cost : 0}; }
  Objective objective() const { return {true, matrix().places, "assignment"}; }
  costs::Cost price(Move move) const { return matrix().at(move.var, move.value); }
};

}  // namespace backtrack::assignment
