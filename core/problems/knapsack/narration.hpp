// The sentences, labels, pseudocode and causes for the steps of knapsack.
#pragma once

#include "core/problems/knapsack/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::knapsack {

/// The bound as a floating-point number, for drawing. The search itself never rounds.
double approximate(const Rules& rules, UpperBound upper_bound);
/// The bound, rounded as by `Objective::text`.
std::string bound_text(const Rules& rules, UpperBound upper_bound);
std::string bound_text(const Rules& rules);

/// The node's bound, if it has one. Adds to `counted` the undecided items that it counts in full.
std::optional<UpperBound> counted_bound(const Rules& rules, std::vector<int>& counted);

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string verdict(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
std::vector<Gauge> gauges(const Rules& rules);
Variable variable(const Rules& rules, int item);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);

inline int sites(const Rules& rules) { return rules.item_count(); }

}  // namespace backtrack::knapsack
