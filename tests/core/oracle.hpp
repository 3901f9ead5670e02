// Independent answers to test the searches against. A problem's oracle makes small random instances
// and solves them by brute force, sharing no logic with the rules. Each is one file in oracles/.
#pragma once

#include <functional>
#include <optional>

#include "core/catalog/problem.hpp"

namespace backtrack {

/// A small random instance, with the truth about it.
struct Case {
  InstanceText source;
  std::optional<std::string> best = {};  ///< The optimum, if no option changes it.
  /// How many solutions there are under these settings. When optimising, it is 0 or 1.
  std::function<Step(const Settings&)> solutions = {};
  /// Whether the answer is right.
  std::function<bool(const Answer&, const Settings&)> accepts = {};
  /// Options that must keep these values, because the brute force holds only for them.
  NamedValues fixed = {};
};

/// Defining one registers it: `const Oracle queens_oracle("queens", queens_case);`
struct Oracle {
  Oracle(std::string_view problem, Case (*make)(Random& random));
  Case (*make_case)(Random& random);
};

/// Null if the problem has none.
const Oracle* oracle_for(std::string_view problem);
/// A case from the problem's oracle. Without one, it has only a `source`, from `Problem::generate`.
Case small_case(const Problem& problem, Random& random);

/// Compares every member of the two searches' rules.
bool same_state(const Search& one, const Search& other);

/// The events that the textbook's recursion, or its loop over a queue, makes with the rules of a
/// search that is at step 0.
std::vector<Event> events_by_recursion(const Search& start);

}  // namespace backtrack
