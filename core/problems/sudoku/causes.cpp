#include "core/problems/sudoku/narration.hpp"

namespace backtrack::sudoku {
namespace {

std::vector<Move> with_givens(const Rules& rules, Played played) {
  std::vector<Move> moves;
  for (int cell = 0; const int given : rules.puzzle().givens) {
    if (given != blank) moves.push_back({cell, given});
    ++cell;
  }
  moves.insert(moves.end(), played.begin(), played.end());
  return moves;
}

void blame(std::vector<Cause>& causes, const Shape& shape, Played moves, Move candidate) {
  blame_oldest(causes, moves, candidate, [&](Move move) {
    return move.var == candidate.var ||
           (move.value == candidate.value && shape.shared_unit(move.var, candidate.var));
  });
}

std::vector<Cause> against_digits(const Shape& shape, Played moves, int cell) {
  std::vector<Cause> causes;
  for (int digit = 1; digit <= shape.side(); ++digit) blame(causes, shape, moves, {cell, digit});
  return causes;
}

}  // namespace

Causes causes(const Rules& rules, const Event& event, Played played) {
  const auto [cell, digit] = event.move;
  const Shape& shape = rules.shape();
  const std::vector<Move> moves = with_givens(rules, played);
  Causes why;
  if (event.reason == Reason::conflict) {
    blame(why.because, shape, moves, event.move);
  } else if (event.reason == hidden_single || (event.reason == Reason::wipeout && digit > 0)) {
    why.constraint = rules.memory().unit;
    for (const int other : shape.cells_of(why.constraint)) {
      if (other != cell) blame(why.because, shape, moves, {other, digit});
    }
  } else if ((event.reason == Reason::naked_single || event.reason == Reason::wipeout) &&
             cell >= 0) {
    why.because = against_digits(shape, moves, cell);
  }
  return why;
}

Causes inspect(const Rules& rules, Move place, Played played) {
  const std::vector<Move> moves = with_givens(rules, played);
  if (const auto holder = latest_of(moves, place.var)) return {.holder = holder};
  return {.because = against_digits(rules.shape(), moves, place.var)};
}

}  // namespace backtrack::sudoku
