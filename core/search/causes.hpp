// Why an event happened, as data. A problem works it out from its state, on demand; sentences,
// marks on the board, `trace --why` and chains of questions all use that one answer.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/search/event.hpp"

namespace backtrack {

/// The guesses and forced moves that stand, oldest first.
using Played = std::span<const Move>;

struct Cause {
  Move move;           ///< A move that stands: a guess, a forced move or a given.
  Move excludes = {};  ///< What it rules out, if that is one move in particular.
};

/// A named number, such as a part of a sum.
struct Term {
  std::string name;
  double value = 0;
  std::string text;  ///< The value as it is written.
};

struct Causes {
  /// These moves are enough to cause it. Where several would do, the oldest is named.
  std::vector<Cause> because = {};
  /// Where a sum is held against a limit: a bound against the best, a load against the room.
  std::vector<Term> terms = {};
  Term total = {};
  std::optional<Term> limit = {};
  /// The problem's own number for the constraint that did it, such as a row of a Sudoku, or -1.
  int constraint = -1;

  // These are for a place that is asked about. `because` then has the moves that rule values out.
  std::optional<Move> holder = {};  ///< The move that has settled the place, if one has.
  std::string remark = {};          ///< Why values are gone, in case no move is against them.
};

// Pieces for writing a problem's `causes` and `inspect`.

/// Adds the oldest move that `rules_out` the candidate, if any does.
void blame_oldest(std::vector<Cause>& causes, Played moves, Move candidate, auto rules_out) {
  const auto found = std::ranges::find_if(moves, rules_out);
  if (found != moves.end()) causes.push_back({*found, candidate});
}

/// Adds every move that `counts` against the candidate.
void blame_all(std::vector<Cause>& causes, Played moves, Move candidate, auto counts) {
  for (const Move move : moves) {
    if (counts(move)) causes.push_back({move, candidate});
  }
}

inline std::vector<Cause> whole_path(Played moves, Move candidate = {}) {
  std::vector<Cause> causes;
  blame_all(causes, moves, candidate, [](Move) { return true; });
  return causes;
}

inline std::optional<Move> latest_of(Played moves, int var) {
  const auto found =
      std::find_if(moves.rbegin(), moves.rend(), [var](Move move) { return move.var == var; });
  return found == moves.rend() ? std::nullopt : std::optional(*found);
}

inline Term whole_term(std::string name, std::int64_t value) {
  return {std::move(name), static_cast<double>(value), std::to_string(value)};
}

}  // namespace backtrack
