// The sentences, labels, pseudocode and causes for the steps of combination sum.
#pragma once

#include "core/problems/combination_sum/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::combination_sum {

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int index);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);

inline int sites(const Rules& rules) { return static_cast<int>(rules.order().size()); }

}  // namespace backtrack::combination_sum
