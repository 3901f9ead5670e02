// An explanation is the causes of an event or a place, with the step at which they stood. Boards
// mark it, and asking why puts it into words.
#pragma once

#include "core/replay/cursor.hpp"

namespace backtrack {

struct Explanation {
  enum class About : std::uint8_t {
    latest,    ///< The event on show.
    failure,   ///< The event that the search is backing up from. Some of its causes may be undone.
    question,  ///< Something that the user has asked about.
  };
  About about = About::latest;
  /// For a question on a given or an open place, its kind is `start`.
  Event event = {};
  Causes causes = {};
  Step step = 0;
  std::shared_ptr<const Search> then = {};  ///< At that step; null if that is the one on show.

  // These are set in the answer to a question.
  std::string subject = {};
  std::string text = {};
};

inline Explanation explain_latest(const Search& search) {
  return {Explanation::About::latest, search.event(), search.state().causes(), search.step()};
}

// These look at other steps with `spare`, a cursor on the same run as `search`.

/// After an `unchoose`, it explains the failure that led to it.
Explanation explain(const Search& search, Cursor& spare);

/// At its end, a search has usually undone its answer. This gives the search as it was at that
/// answer. Null at any other step, if there is no answer, or if the answer still stands. For a
/// trace that ends in a fault, it gives the search that shows the fault.
std::unique_ptr<Search> answer_at_end(const Search& search, Cursor& spare);

/// Why the place holds what it holds, or why values are gone from it.
Explanation ask_why(const Search& search, Cursor& spare, Move place);
/// The same for the latest event, or for the failure that the search is backing up from.
Explanation ask_why(const Search& search, Cursor& spare);
/// Why a move that stands was made.
Explanation ask_origin(const Search& search, Cursor& spare, Move move);

/// The guess or forced event that played the move, with its step; empty for a given.
std::optional<std::pair<Event, Step>> origin_of(const Search& search, Move move);

}  // namespace backtrack
