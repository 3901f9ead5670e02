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
  Move move;           ///< It stands: a guess, a forced move, a given or a pin.
  Move excludes = {};  ///< What it rules out, if that is one move in particular.
};

/// A part of a sum.
struct Term {
  std::string name;
  double value = 0;
  std::string text;          ///< The value as it is written.
  bool is_supposed = false;  ///< An estimate, or the candidate: no move that stands has paid it.
};

struct Causes {
  /// Together they are enough. Of several that would serve, it names the oldest.
  std::vector<Cause> because = {};
  /// Where a sum is held against a limit: a bound against the best, a load against the room.
  std::vector<Term> terms = {};
  Term total = {};
  std::optional<Term> limit = {};
  int unit = -1;             ///< The set of variables in which a value has one place left, or none.
  std::string formula = {};  ///< The sum as a textbook writes it, if that is not term by term.
};

/// How one place of the board stands: a variable, a value or both, with -1 for the other.
struct Inspection {
  std::optional<Move> holder = {};  ///< The move that settles it, or else...
  std::vector<Cause> against = {};  ///< ...the moves that rule values out there.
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

inline Term supposed(Term term) {
  term.is_supposed = true;
  return term;
}

}  // namespace backtrack
