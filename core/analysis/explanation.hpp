// What a picture should show as the reason: for the latest step, or for a place that is asked
// about.
#pragma once

#include "core/timeline/cursor.hpp"

namespace backtrack {

struct Explanation {
  enum class About : std::uint8_t {
    latest,   ///< The event on show.
    failure,  ///< The event that the search is backing up from. Some of its causes may be undone.
    question,
  };
  About about = About::latest;
  /// For a question on a given or an open place, its kind is `start`.
  Event event = {};
  Causes causes = {};
  Step step = 0;
  std::shared_ptr<const Search> then = {};  ///< At that step; null if that is the one on show.
};

inline Explanation explain_latest(const Search& search) {
  return {Explanation::About::latest, search.event(), search.causes(), search.step()};
}

// These move `scout`, which must be on the run of `search`.

/// After an `unchoose`, it explains the failure that led to it.
Explanation explain(const Search& search, Cursor& scout);

/// A search that has ended has backed out of its answer: this is the search as it was there. Null
/// at any other step, and where there is no answer or it still stands.
std::unique_ptr<Search> answer_at_end(const Search& search, Cursor& scout);

/// Why the place holds what it holds, or why values are gone from it.
struct Reply {
  Explanation why;
  std::string subject;
  std::string text;
};
Reply ask_why(const Search& search, Cursor& scout, Move place);
/// The same for the latest event, or for the failure that the search is backing up from.
Reply ask_why(const Search& search, Cursor& scout);
/// Why a move that stands was made.
Reply ask_origin(const Search& search, Cursor& scout, Move move);

/// The guess or forced event that played the move, with its step; empty for a given.
std::optional<std::pair<Event, Step>> origin_of(const Search& search, Move move);

}  // namespace backtrack
