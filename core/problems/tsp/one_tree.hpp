// Held and Karp's bound. The rest of a tour is a path through the unvisited cities, so it is no
// shorter than their minimum spanning tree, with an edge into that from each end of the path so
// far.
//
// A penalty on a city is added to each of its edges. Every tour then pays it twice, so the best one
// stays the best. But the tree changes, and good penalties make it more like a tour.
#pragma once

#include <array>

#include "core/problems/costs/branch_and_bound.hpp"

namespace backtrack::tsp {

/// The bound on the way from `last` through the unvisited cities to `first`. `visit` sees each
/// edge.
costs::LowerBound one_tree(const costs::Matrix& matrix, std::span<const costs::Cost> penalties,
                           int first, int last, auto is_visited, auto visit) {
  using costs::Cost;
  struct Outside {
    int city;
    int nearest;  ///< In the tree.
    Cost price;
  };
  const auto price = [&](int from, int to) {
    const Cost length = matrix.at(from, to);
    return length == costs::infinite ? length : length + penalties[to];
  };
  std::array<Outside, costs::max_size> all;
  std::span<Outside> outside(all.data(), 0);
  Cost total = 0;
  for (int city = 0; city < matrix.size; ++city) {
    if (is_visited(city)) continue;
    outside = {all.data(), outside.size() + 1};
    outside.back() = {city, -1, costs::infinite};
    total -= 2 * penalties[city];
  }
  // While the path is only its first city, the two edges must differ.
  for (int used = -1; const int end : {last, first}) {
    const auto cost = [&](const Outside& it) {
      return it.city == used ? costs::infinite : price(end, it.city);
    };
    const Outside& nearest = *std::ranges::min_element(outside, {}, cost);
    if (cost(nearest) == costs::infinite) return {costs::infinite, end};
    total += cost(nearest);
    visit(costs::Edge{end, nearest.city});
    if (first == last) used = nearest.city;
  }
  // This is Prim's algorithm.
  for (int joined = outside.back().city;
       (outside = outside.first(outside.size() - 1), !outside.empty());) {
    for (Outside& it : outside) {
      const Cost direct = price(joined, it.city);
      if (direct != costs::infinite && direct + penalties[joined] < it.price)
        it = {it.city, joined, direct + penalties[joined]};
    }
    std::swap(*std::ranges::min_element(outside, {}, &Outside::price), outside.back());
    const Outside& next = outside.back();
    if (next.price == costs::infinite) return {costs::infinite, next.city};
    total += next.price;
    visit(costs::Edge{joined = next.city, next.nearest});
  }
  return {total};
}

/// The penalties that give the highest bound at the root, as far as a short ascent finds them.
std::vector<costs::Cost> held_karp_penalties(const costs::Matrix& matrix);

}  // namespace backtrack::tsp
