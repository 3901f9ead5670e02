// How far a search has got, and how that is saved.
#pragma once

#include <vector>

#include "core/search/counts.hpp"

namespace backtrack {

struct Position {
  Step step = 0;
  Event event;  ///< The latest.
  Counts counts;
  std::vector<Step> levels{1};  ///< The nodes entered so far at each depth, from the root down.

  // These stay as they are in a depth-first search, where no node waits for its turn.
  int node = -1;          ///< The number of the node that the latest event is about.
  Step waiting = 0;       ///< The size of the frontier.
  Step most_waiting = 0;  ///< Its greatest size so far.
};

/// Enough to bring a search back to a step. It holds the path, not the board.
class Checkpoint {
 public:
  virtual ~Checkpoint() = default;
  virtual const Position& position() const = 0;
  /// Whether the search was then inside the node that step `entered` opened at `depth`.
  virtual bool is_inside(int depth, Step entered) const = 0;
  virtual std::size_t bytes() const = 0;

  Step step() const { return position().step; }
  const Counts& counts() const { return position().counts; }
};

}  // namespace backtrack
