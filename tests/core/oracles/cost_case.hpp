// The random matrix that the oracles of assignment and the travelling salesman share.
#pragma once

#include <fmt/format.h>

#include <numeric>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {

/// Small costs, so that there are ties, and now and then no edge at all.
struct CostCase {
  CostCase(Random& random, int rows, bool is_symmetric) : size(rows) {
    const int gaps = random.below(3) * 3;
    for (int cell = 0; cell < size * size; ++cell) {
      const int mirror = cell % size * size + cell / size;
      cells.push_back(is_symmetric && mirror < cell ? cells[mirror]
                      : random.below(14) < gaps     ? none
                                                    : random.between(1, 9));
      text += fmt::format("{}{}",
                          cell == 0          ? ""
                          : cell % size == 0 ? "\n"
                                             : ",",
                          cells.back() == none ? "inf" : std::to_string(cells.back()));
    }
  }

  /// `price(order)` is what a permutation costs, or `none` or more.
  Case by_brute_force(const auto& price) const {
    Numbers order(static_cast<std::size_t>(size));
    std::iota(order.begin(), order.end(), 0);
    const Numbers sorted = order;
    std::int64_t best = none;
    do {
      best = std::min(best, price(order));
    } while (std::ranges::next_permutation(order).found);
    return {.source = {text},
            .best = best < none ? std::optional(std::to_string(best)) : std::nullopt,
            .solutions = [best](const Settings&) { return best < none ? 1 : 0; },
            .accepts =
                [=](const Answer& answer, const Settings&) {
                  return std::ranges::is_permutation(numbers_in(answer), sorted) &&
                         price(numbers_in(answer)) == best;
                }};
  }

  static constexpr std::int64_t none = 1000;
  int size;
  Numbers cells;
  std::string text;
};

}  // namespace backtrack
