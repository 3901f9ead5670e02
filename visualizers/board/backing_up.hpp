// What a board shows while the search backs up through several guesses in a row.
#pragma once

#include "core/analysis/explanation.hpp"

namespace backtrack {

/// The variable that has no value left to try, so that the guess `undone` is taken back. That is
/// the one guessed next on the way to the failure, or else the failure's own. `why` is about that
/// failure.
inline int exhausted_variable(const Explanation& why, Move undone) {
  bool is_below = false;
  for (const Event& played : why.then->played()) {
    if (is_below && played.kind == EventKind::choose) return played.move.var;
    is_below = is_below || played.move == undone;
  }
  return why.event.move.var;
}

}  // namespace backtrack
