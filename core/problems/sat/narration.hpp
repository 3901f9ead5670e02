// The sentences, labels, pseudocode and causes for the steps of DPLL.
#pragma once

#include "core/problems/sat/rules.hpp"
#include "core/search/narrator.hpp"
#include "core/search/problem_state.hpp"

namespace backtrack::sat {

/// `Causes::constraint` is the clause.
Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int var);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);

inline int sites(const Rules& rules) { return rules.formula().variables(); }

}  // namespace backtrack::sat
