// The travelling salesman by branch and bound: extend a path from city 0, one city at a time. A
// move is (position in the tour, city). The base class has `branch`, and the test of the bound
// against the best.
#pragma once

#include <algorithm>

#include "core/problems/tsp/one_tree.hpp"
#include "core/problems/tsp/tsp.hpp"

namespace backtrack::tsp {

using costs::BoundRule;
using costs::Cost;
using costs::Edge;
using costs::LowerBound;

inline constexpr int home = 0;

class Rules : public costs::BranchAndBound {
 public:
  NodeStatus examine() {
    return examine_with([this] { return lower_bound(costs::ignore_edge); });
  }

  Candidate next(Choices& choices) const {
    const Move move = next_move(choices);
    // Of a tour and its reverse, only one visits city 1 before city 2.
    if (one_way_ && move.value == 2 && !is_taken(1)) return {move, Reason::symmetry};
    return {move,
            matrix().at(last(), move.value) == costs::infinite ? costs::no_edge : Reason::none};
  }
  void play(Move move) { take_column(move.value, price(last(), move)); }
  void undo(Move move) { release_column(price(picked()[move.var - 1], move)); }

  /// No tour that continues this path is shorter. `visit` sees each further edge that is counted.
  LowerBound lower_bound(auto visit) const {
    if (left() == 0) return {cost()};
    if (halves_edges()) return two_edges(visit);
    if (spans_tree()) {
      LowerBound rest = one_tree(
          matrix(), *penalties_, home, last(), [this](int city) { return is_taken(city); }, visit);
      if (rest.cost != costs::infinite) rest.cost += cost();
      return rest;
    }
    return bound_rule() == BoundRule::greedy ? nearest_neighbours(visit) : row_minima(visit);
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  /// With `one_way`, only one of a tour's two directions is tried.
  Rules(const std::shared_ptr<const Cities>& cities, BoundRule bound, bool one_way)
      : BranchAndBound({cities, &cities->lengths}, bound),
        cities_(cities.get()),
        one_way_(one_way) {
    take_column(home, 0);
    if (bound == BoundRule::one_tree)
      penalties_ = std::make_shared<const std::vector<Cost>>(held_karp_penalties(matrix()));
  }

  /// The unvisited cities whose penalties do not cancel out in this 1-tree.
  std::vector<costs::Penalty> penalties_in(std::span<const costs::Edge> tree) const {
    std::vector<costs::Penalty> paid;
    for (int city = 0; city < size(); ++city) {
      const auto edges = std::ranges::count_if(
          tree, [&](costs::Edge it) { return it.from == city || it.to == city; });
      if (!is_taken(city) && edges != 2 && (*penalties_)[city] != 0)
        paid.push_back({city, static_cast<int>(edges) - 2, (*penalties_)[city]});
    }
    return paid;
  }

  Bound bound() const { return {cuts_by_best() ? -lower_bound(costs::ignore_edge).cost : 0}; }
  Objective objective() const { return {true, matrix().places, "tour"}; }

  // The state, for the narration and the board.

  /// Whether the two-edges bound applies. With one city left, row minima give the exact length.
  bool halves_edges() const { return bound_rule() == BoundRule::two_edges && left() > 1; }
  bool spans_tree() const { return bound_rule() == BoundRule::one_tree && left() > 1; }
  int last() const { return picked().back(); }
  bool is_one_way() const { return one_way_; }
  const Cities& cities() const { return *cities_; }

 private:
  /// The length that a move adds. The move to the last city includes the way home.
  Cost price(int from, Move move) const {
    return matrix().at(from, move.value) +
           (move.var == size() - 1 ? matrix().at(move.value, home) : 0);
  }

  /// The tour must still leave each remaining city, which costs at least its cheapest edge.
  LowerBound row_minima(auto visit) const {
    Cost total = cost();
    for (int city = 0; city < size(); ++city) {
      if (is_taken(city) && city != last()) continue;
      const int to = cheapest(
          city, [&](int other) { return !is_taken(other) || (other == home && city != last()); });
      if (to < 0) return {costs::infinite, city};
      total += matrix().at(city, to);
      visit(Edge{city, to});
    }
    return {total};
  }

  /// A tour has two edges at each city, which cost at least its two cheapest. The sum over all
  /// cities counts each edge twice, so it is halved.
  LowerBound two_edges(auto visit) const {
    Cost twice = 2 * cost();
    for (int city = 0; city < size(); ++city) {
      const bool is_end = decided() > 1 && (city == home || city == last());
      if (is_taken(city) && decided() > 1 && !is_end) continue;
      int used = !is_end ? -1 : picked()[city == home ? 1 : decided() - 2];
      for (int lacking = is_end ? 1 : 2; lacking > 0; --lacking) {
        used = cheapest(city, [used](int other) { return other != used; });
        if (used < 0) return {costs::infinite, city};
        twice += matrix().at(city, used);
        visit(Edge{city, used});
      }
    }
    return {(twice + 1) / 2};
  }

  /// The length of the greedy tour. It is not a true lower bound: see mistakes.cpp.
  LowerBound nearest_neighbours(auto visit) const {
    std::vector<int> rest;
    Cost total = cost();
    for (int city = last(); rest.empty() || city != home; city = rest.back()) {
      const int to = cheapest(city, [&](int other) {
        return std::ssize(rest) == left()
                   ? other == home
                   : !is_taken(other) && std::ranges::count(rest, other) == 0;
      });
      if (to < 0) return {costs::infinite, city};
      total += matrix().at(city, rest.emplace_back(to));
      visit(Edge{city, to});
    }
    return {total};
  }

  const Cities* cities_;  ///< The matrix keeps them alive.
  bool one_way_;
  std::shared_ptr<const std::vector<Cost>> penalties_;
};

}  // namespace backtrack::tsp
