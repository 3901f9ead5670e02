// The sentences, labels, pseudocode and causes for the steps of sliding tiles.
#pragma once

#include "core/problems/tiles/rules.hpp"
#include "core/search/narrator.hpp"

namespace backtrack::tiles {

Causes causes(const Rules& rules, const Event& event, Played played);
Causes inspect(const Rules& rules, Move place, Played played);

std::string sentence(const Rules& rules, const Event& event);
NodeLabel label(const Rules& rules, const Event& event);
std::string verdict(const Rules& rules, const Event& event);
std::string move_name(const Rules& rules, Move move);
Variable variable(const Rules& rules, int tile);
Pseudocode pseudocode(const Rules& rules);
Answer answer(const Rules& rules, const std::vector<Move>* moves);
/// The details of a solution replay it: first the starting board, then the board after each move.
std::vector<Detail> details(const Rules& rules, const Event& event);

inline std::vector<Gauge> gauges(const Rules& rules) {
  return {{"g + h", static_cast<double>(rules.g() + rules.h())},
          {"limit", static_cast<double>(rules.limit())}};
}
inline int sites(const Rules& rules) { return static_cast<int>(rules.board().tiles.size()); }
inline int site(const Rules& rules, Move /*move*/) { return rules.blank_cell(); }

}  // namespace backtrack::tiles
