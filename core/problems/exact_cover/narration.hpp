// The sentences, labels, pseudocode and causes for the steps of exact cover.
#pragma once

#include "core/problems/exact_cover/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::exact_cover {

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int item);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);
/// One for each unlink or relink, grouped by cover or uncover.
std::vector<Detail> details(const Rules& rules, const Event& event);
std::vector<Measure> measures(const Rules& rules);

inline int sites(const Rules& rules) { return rules.matrix().item_count(); }

}  // namespace backtrack::exact_cover
