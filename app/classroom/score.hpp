// A student's answers in Predict, and the one judge of them.
#pragma once

#include <map>

#include "core/search/search.hpp"

namespace backtrack {

/// What a student says that the next event is.
struct Prediction {
  Move place;                         ///< What was picked: on the board, or a node as its value.
  EventKind kind = EventKind::start;  ///< `start` if the place alone settled it.

  bool operator==(const Prediction&) const = default;
};

struct Score {
  std::map<Step, Prediction> answered;  ///< A step counts once, however often it is visited.
  int right = 0;
  int streak = 0;

  bool operator==(const Score&) const = default;
};

/// Whether the event is predicted by its move as well as its kind.
constexpr bool is_about_a_move(const Event& event) {
  return Kinds{EventKind::choose, EventKind::reject, EventKind::forced, EventKind::remove}.contains(
      event.kind);
}

/// False at the end, and between two events of one child of a frontier's node.
bool has_question(const Search& search);
/// Of what follows the search's step.
bool comes_true(const Prediction& prediction, const Search& search);
/// How many questions Predict has asked by the search's step, if none was skipped.
Step questions_by(const Search& search);

}  // namespace backtrack
