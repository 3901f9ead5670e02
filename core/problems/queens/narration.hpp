// The sentences, labels, pseudocode and causes for the steps of N-Queens.
#pragma once

#include "core/problems/queens/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::queens {

/// The square's row and column, as words give them.
inline Move in_words(const Rules& rules, Move square) {
  return {square.var + rules.board().base, square.value + rules.board().base};
}

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);
std::string clash(const Rules& rules, Cause cause);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int row);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);

inline int sites(const Rules& rules) { return rules.size() * rules.size(); }
inline int site(const Rules& rules, Move move) { return move.var * rules.size() + move.value; }

}  // namespace backtrack::queens
