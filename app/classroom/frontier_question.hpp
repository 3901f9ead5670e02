#pragma once

#include <optional>
#include <string>

#include "app/classroom/practice.hpp"
#include "core/search/frontier/frontier_search.hpp"

namespace backtrack {

/// What Predict asks of a search with a frontier: which node is next, or what becomes of the next
/// child. The children's order is not worth a question.
struct FrontierQuestion {
  std::string prompt;
  std::vector<Offer> offers;
  int node = -1;                      ///< The answer, if it is a node...
  EventKind fate = EventKind::start;  ///< ...and else this. `open` stands for waiting.
  std::string reason = {};
  Step settled_at = 0;  ///< The step that shows the answer.
};

/// Empty at the end of the run.
std::optional<FrontierQuestion> next_question(const FrontierSearch& search);
/// A sentence and a space on a node that is not the next to leave.
std::string why_not_next(const FrontierSearch& search, int picked);
/// A button for each node at the head of the frontier, in the order made.
std::vector<Offer> waiting_nodes(const FrontierSearch& search);

}  // namespace backtrack
