#include "core/problems/tsp/one_tree.hpp"

namespace backtrack::tsp {

/// Each round raises the penalty of a city with more than two edges, and lowers that of a leaf. It
/// uses whole numbers only, so that every machine finds the same.
std::vector<costs::Cost> held_karp_penalties(const costs::Matrix& matrix) {
  using costs::Cost;
  const auto size = static_cast<std::size_t>(matrix.size);
  const int rounds = std::clamp(10'000'000 / (matrix.size * matrix.size), 100, 2'000);
  std::vector<Cost> penalties(size);
  std::vector<Cost> best = penalties;
  Cost highest = 0;
  Cost step = 1;
  for (int round = 0; round < rounds && size > 3; ++round) {
    std::vector<int> excess(size, -2);
    const Cost bound = one_tree(
                           matrix, penalties, 0, 0, [](int city) { return city == 0; },
                           [&](costs::Edge edge) {
                             ++excess[edge.from];
                             ++excess[edge.to];
                           })
                           .cost;
    if (bound == costs::infinite) break;
    if (bound > highest) std::tie(best, highest) = std::pair(penalties, bound);
    if (std::ranges::count(excess, 0) == matrix.size) break;
    // The step begins at an eighth of the usual edge, and shrinks by a quarter forty times.
    if (round == 0) step = bound / matrix.size / 8;
    if (round % (rounds / 40) == 0) step -= step / 4 + (step > 1 && step < 4 ? 1 : 0);
    for (std::size_t city = 0; city < size; ++city)
      penalties[city] = std::clamp(penalties[city] + std::max<Cost>(step, 1) * excess[city],
                                   -2 * costs::max_cost, 2 * costs::max_cost);
  }
  return best;
}

}  // namespace backtrack::tsp
