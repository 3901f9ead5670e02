// The bound of a node, in the one form by which a frontier orders the nodes of any problem.
#pragma once

#include <compare>
#include <span>
#include <string>

#include "core/search/rules.hpp"

namespace backtrack {

/// The order in which nodes are expanded.
enum class Traversal : std::uint8_t { depth, best, breadth, by_hand };

/// A bound, or the value of a solution. More is better, so a cost counts as negative.
struct Bound {
  std::int64_t whole = 0;
  /// In 2^-64ths, rounded up. So it compares exactly with a whole number, and with any other
  /// fraction while denominators stay below 2^32.
  std::uint64_t fraction = 0;
  auto operator<=>(const Bound&) const = default;
};
/// The bound of a dead end. It is also the value to beat while a search for a least cost has none.
inline constexpr Bound worst_bound{-INT64_MAX};

struct Objective {
  bool minimises = false;
  int places = 0;             ///< Its unit is 10 to the minus this.
  std::string_view solution;  ///< What one is called: "tour".
  /// The denominators that a bound's fraction can have, in rising order.
  std::span<const std::int64_t> denominators = {};

  /// In the user's units. A fraction is rounded up, to the fewest decimals that keep it below the
  /// next bound that is possible. So two bounds look equal only if they are.
  std::string text(Bound bound) const;
  /// By how much `outlook` is better than `best`, which is the value of a solution.
  std::string gap_text(Bound outlook, Bound best) const;
  double number(Bound bound) const;
};

/// `bound()` is the current node's bound, or the same for all nodes if there is no bound.
/// A forced move must complete the solution. To save time, rules may offer `examine_given(bound)`.
template <class R>
concept Bounded = SearchRules<R> && Optimises<R> && requires(const R rules) {
  { rules.bound() } -> std::same_as<Bound>;
  { rules.to_beat() } -> std::same_as<Bound>;
  { rules.objective() } -> std::same_as<Objective>;
};

}  // namespace backtrack
