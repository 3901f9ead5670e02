// Finds ranges for the variables that a model gives none, or too wide a one.
#pragma once

#include "core/problems/csp/intervals.hpp"
#include "core/problems/csp/network.hpp"

namespace backtrack::csp {

/// The values of any variable lie within this.
inline constexpr Interval widest_range = Interval::of(1 - INT_MAX, INT_MAX - 1);

struct UnrolledVariable {
  std::string name;
  int line = 0;
  Interval range = widest_range;
  std::shared_ptr<const Domain> domain = {};  ///< Null if the range has yet to be narrowed.
};

/// A model with its loops written out. The network has all but its variables and constraints.
struct Unrolled {
  Network network;
  std::vector<UnrolledVariable> variables;
  std::vector<Clause> clauses;
};

/// Gives every variable a domain, or turns it into a name for what an equation says that it is.
/// Throws `InputError` with the line.
void find_ranges(Unrolled& model);

}  // namespace backtrack::csp
