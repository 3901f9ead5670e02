// The one constraint that speaks against a value. Conflict analysis follows such constraints back
// to the guesses; the board writes them out.
#pragma once

#include <optional>

#include "core/problems/csp/rules.hpp"

namespace backtrack::csp {

struct Objection {
  const Constraint* constraint = nullptr;
  /// The values of the constraint's other variables. Empty if it has none, or if `lacks_support`.
  std::vector<Move> culprits = {};
  /// Set if the other variable was open, and none of its values went with this one.
  const Arc* lacks_support = nullptr;
  /// Several variables were open, and their least and greatest values did it.
  bool is_by_bounds = false;
  int removals = 0;                   ///< The size of the trail then.
  std::optional<Value> to_beat = {};  ///< Set if the constraint is to beat this best.
};

/// The constraint that never allowed the value, that removed it, or that it would break. If the
/// variable has a value, later assignments do not count.
std::optional<Objection> objection_to(const Rules& rules, Move move);

/// The first clause that is false if the variables have these values, or null.
const Clause* broken_clause(const Network& network, const Constraint& constraint,
                            std::span<const Move> moves);

/// "q[1] ≠ q[2]", with the value in place of each variable of `moves`. Empty if it is very long.
std::string formula(const Network& network, std::span<const Instruction> code,
                    std::span<const Move> moves = {});

}  // namespace backtrack::csp
