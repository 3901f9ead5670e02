// The search in words. Each function sees the state after the event.
#pragma once

#include <stdexcept>

#include "core/search/narrator.hpp"
#include "core/search/problem_state.hpp"
#include "core/text/wording.hpp"
#include "tests/template/core/problems/permutations/rules.hpp"

namespace backtrack::permutations {

/// Names a move on buttons and in the log. Its `var` is -1 only if the board has an `answer_spot`
/// for a value alone.
inline std::string move_name(const Rules& rules, Move move) {
  return fmt::format("{} in place {}", rules.letters[move.value], move.var);
}

/// Names what a move gives a value to. This function is optional, so `Hooks` lists it.
inline Variable variable(const Rules& /*rules*/, int var) { return {fmt::format("place {}", var)}; }

/// The number of places on the board at which the heat map counts moves.
inline int sites(const Rules& rules) { return rules.size(); }

/// The caption. It must end in a full stop. If your rules cut nodes or force moves, add their
/// cases.
inline std::string sentence(const Rules& rules, const Event& event) {
  switch (event.kind) {
    case EventKind::choose: return fmt::format("Put {}.", move_name(rules, event.move));
    case EventKind::unchoose: return fmt::format("Take back {}.", move_name(rules, event.move));
    case EventKind::reject:
      return fmt::format("{} has a place already.", rules.letters[event.move.value]);
    case EventKind::solution: return "Every place is filled.";
    case EventKind::start: return fmt::format("Put {} in a row.", count_of(rules.size(), "letter"));
    default: throw std::logic_error("this kind of event has no sentence yet");
  }
}

/// The text beside the edge and on the node that the event adds to the tree.
inline NodeLabel label(const Rules& rules, const Event& event) {
  if (event.move.value < 0) return {};
  return {.edge = "", .face = rules.letters.substr(event.move.value, 1)};
}

/// Each event must light exactly one line.
inline Pseudocode pseudocode(const Rules& rules) {
  Pseudocode code;
  code.line("solve():", EventKind::start);
  code.line("  if the row is full: report it; return true", EventKind::solution);
  if (rules.used == Used::skip) {
    code.line("  for each unused letter:");
  } else {
    code.line("  for each letter:");
    code.line("    if it is in the row: continue", EventKind::reject);
  }
  code.choose_explore_unchoose("append it", "solve()", "remove it", rules.find() == Find::first);
  return code;
}

/// The solution, for JSON and for a terminal. `moves` is null until there is one.
inline Answer answer(const Rules& rules, const std::vector<Move>* moves) {
  if (!moves) return {};
  std::string row;
  for (const Move move : *moves) row += rules.letters[move.value];
  return {.solution = row, .picture = joined(row, ", ") + "\n", .best = std::nullopt};
}

}  // namespace backtrack::permutations
