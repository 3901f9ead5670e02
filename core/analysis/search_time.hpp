// How long a search takes on this computer, and whether that figure can be trusted.
#pragma once

#include "core/replay/timeline.hpp"

namespace backtrack {

struct SearchTime {
  /// A shorter time says more about the processor's caches than about the search.
  static constexpr Seconds least_told{0.001};

  Seconds best = {};
  /// Whether a second measurement agreed. If not, another program probably had the processor.
  bool is_repeatable = false;
};

/// Starts a run anew. Unlike a clone, the new search shares no work with an earlier one.
using StartSearch = std::function<std::unique_ptr<Search>()>;

/// How long the run takes when each of its steps is made. The engine's shortcuts suit some options
/// and not others, so with them a heuristic would seem slower than it is.
SearchTime search_time(const Timeline& timeline, const StartSearch& start);

}  // namespace backtrack
