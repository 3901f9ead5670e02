// The travelling salesman by branch and bound: extend a path from city 0, one city at a time.
// A move is (place in the tour, city).
#pragma once

#include <algorithm>

#include "core/problems/costs/picking.hpp"
#include "core/problems/tsp/tsp.hpp"

namespace backtrack::tsp {

using costs::BoundRule;
using costs::Cost;
using costs::Edge;
using costs::LowerBound;

inline constexpr int home = 0;

class Rules : public costs::Picking {
 public:
  /// With `one_way`, only one of a tour's two directions is tried.
  Rules(const std::shared_ptr<const Cities>& cities, BoundRule bound, bool one_way)
      : Picking({cities, &cities->lengths}, bound), cities_(cities.get()), one_way_(one_way) {
    pick(home, 0);
  }

  NodeStatus examine() {
    return examine_by([this] { return lower_bound(costs::unseen); });
  }

  Candidate next(Choices& choices) const {
    const Move move = next_move(choices);
    if (one_way_ && move.value == 2 && !is_taken(1)) return {move, Reason::symmetry};
    return {move,
            matrix().at(last(), move.value) == costs::infinite ? costs::no_edge : Reason::none};
  }
  void play(Move move) { pick(move.value, price(last(), move)); }
  void undo(Move move) { unpick(price(picked()[move.var - 1], move)); }

  /// `visit` sees each edge that is counted on top of the path.
  LowerBound lower_bound(auto visit) const {
    if (left() == 0) return {cost()};
    if (halves_edges()) return two_edges(visit);
    return bound_rule() == BoundRule::greedy ? nearest_neighbours(visit) : row_minima(visit);
  }
  /// With one city left the tour is known, and row minima give its very length.
  [[nodiscard]] bool halves_edges() const {
    return bound_rule() == BoundRule::two_edges && left() > 1;
  }

  [[nodiscard]] Bound bound() const {
    return {cuts_by_best() ? -lower_bound(costs::unseen).cost : 0};
  }
  [[nodiscard]] Objective objective() const { return {true, matrix().places, "tour"}; }
  [[nodiscard]] int last() const { return picked().back(); }
  [[nodiscard]] bool is_one_way() const { return one_way_; }
  [[nodiscard]] const Cities& cities() const { return *cities_; }

 private:
  /// The last city pays for the way home too.
  [[nodiscard]] Cost price(int from, Move move) const {
    return matrix().at(from, move.value) +
           (move.var == size() - 1 ? matrix().at(move.value, home) : 0);
  }

  /// Each city that has not been left must still be left, by its cheapest edge at best.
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

  /// A tour has two edges at each city, and each edge is at two cities.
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
};

}  // namespace backtrack::tsp
