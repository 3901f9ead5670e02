// The sentences, labels, pseudocode, causes and questions for the steps of a game.
#pragma once

#include "core/problems/game/rules.hpp"
#include "core/search/narrator.hpp"
#include "core/search/problem_state.hpp"

namespace backtrack::game {

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string verdict(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int depth);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);
std::vector<Measure> measures(const Rules& rules);
std::optional<NumberQuestion> number_question(const Rules& rules, const Event& event);

inline int sites(const Rules& rules) { return rules.positions().height(); }

/// "MAX", or in noughts and crosses "X".
std::string_view player(const Rules& rules, bool is_max);
/// "B", or "the position after 2 moves".
std::string name_at(const Rules& rules, int depth);
/// "α = 3 and β = 2"
std::string window_text(const Rules& rules);

}  // namespace backtrack::game
