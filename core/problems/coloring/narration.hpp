#pragma once

#include "core/problems/coloring/rules.hpp"
#include "core/search/causes.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::coloring {

/// The neighbours that explain an event: one for each colour that it rules out.
std::vector<int> culprits(const Rules& rules, const Event& event);

/// "blue", in the order of the theme's hues; "colour 12" when those run out.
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
