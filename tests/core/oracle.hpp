// What the shared suite needs to know about a problem. An oracle shares no logic with the rules.
#pragma once

#include <functional>
#include <optional>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// A small random instance, with the truth about it.
struct Case {
  InstanceText source;
  std::optional<std::string> best = {};  ///< Where no option changes it; else `accepts` checks it.
  /// By brute force, under these settings. Where only the best is searched for: 0 or 1.
  std::function<Step(const Settings&)> solutions = {};
  std::function<bool(const Answer&, const Settings&)> accepts = {};
  NamedValues fixed =
      {};  ///< Options that must not be varied, because brute force could not follow.
};

struct Oracle {
  std::string_view problem;
  Case (*make_case)(Random& random);
};

/// Null if the problem has none, which fails the suite.
const Oracle* oracle_for(std::string_view problem);

/// Compares every member of the two searches' rules.
bool same_state(const Search& one, const Search& other);

/// What the plain recursion, or the plain loop over a queue, does with the rules of a search that
/// is at step 0.
std::vector<Event> events_by_recursion(const Search& start);

}  // namespace backtrack
