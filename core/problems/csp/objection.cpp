#include "core/problems/csp/objection.hpp"

namespace backtrack::csp {

const Clause* broken_clause(const Network& network, const Constraint& constraint,
                            std::span<const Move> moves) {
  const auto value_of = [&](int var) {
    return network.value_of(*std::ranges::find(moves, var, &Move::var));
  };
  for (const Clause& clause : constraint.clauses) {
    if (!holds(clause.code, network.tables, value_of)) return &clause;
  }
  return nullptr;
}

std::optional<Objection> objection_to(const Rules& rules, Move move) {
  const Network& network = rules.network();
  if (!network.allows(move)) {
    return Objection{&*std::ranges::find_if(network.unary, [&](const Constraint& it) {
      return it.scope[0] == move.var && broken_clause(network, it, {&move, 1}) != nullptr;
    })};
  }
  const bool is_removed = !rules.was_left(move, rules.memory().reported);
  const int number =
      is_removed ? rules.trail()[rules.removal_of(move)].arc : rules.violated_arc(move);
  if (number == nobody) return std::nullopt;
  const Arc& arc = network.arcs[number];
  Objection found{&network.constraints[arc.constraint]};
  if (network.is_goal(arc.constraint))
    return Objection{.constraint = found.constraint,
                     .is_by_bounds = true,
                     .removals = rules.removal_of(move),
                     .to_beat = rules.best_at(rules.removal_of(move))};
  for (const int other : found.constraint->scope) {
    if (other == move.var) continue;
    if (rules.is_open(other) ||
        (!rules.is_open(move.var) && rules.age(other) > rules.age(move.var))) {
      if (arc.other == nobody && (is_removed || rules.is_open(other)))
        return Objection{.constraint = found.constraint,
                         .is_by_bounds = true,
                         .removals = is_removed ? rules.removal_of(move)
                                                : static_cast<int>(rules.trail().size())};
      if (!is_removed) return std::nullopt;
      return Objection{found.constraint, {}, &arc};
    }
    found.culprits.push_back({other, rules.value_of(other)});
  }
  return found;
}

}  // namespace backtrack::csp
