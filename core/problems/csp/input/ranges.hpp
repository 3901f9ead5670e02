// Finds ranges for the variables that a model gives none, or too wide a one.
#pragma once

#include "core/problems/csp/intervals.hpp"
#include "core/problems/csp/network.hpp"

namespace backtrack::csp {

struct UnrolledVariable {
  std::string name;
  int line = 0;
  Interval range = Interval::of(-too_large, too_large);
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
