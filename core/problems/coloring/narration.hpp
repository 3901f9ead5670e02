// The sentences, labels, pseudocode and causes for the steps of graph colouring.
#pragma once

#include "core/problems/coloring/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::coloring {

/// "blue". The names follow the order of the theme's hues, and go on as "colour 12".
std::string color_name(int color);

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);
std::string clash(const Rules& rules, Cause cause);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int vertex);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);

inline int sites(const Rules& rules) { return rules.graph().size(); }

}  // namespace backtrack::coloring
