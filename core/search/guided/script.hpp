// A script is the events of a search that a student made, by hand or with a program.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/search/search.hpp"

namespace backtrack {

struct Script {
  /// The search to make the events on, at step 0. One without `Steering` must have been told the
  /// student's choices already, and needs no events.
  std::shared_ptr<const Search> start;
  std::vector<Event> events;
  std::vector<std::int64_t> lines = {};  ///< For each event, if they come from a trace.
  std::optional<Ending> ending = {};     ///< What to say at the last step.
  std::string source = {};               ///< The text of that trace.
  bool is_unfinished = false;            ///< Its author is still adding to it.
  std::optional<Step> ending_step =
      {};        ///< If the ending belongs to an earlier step than the last.
  int base = 0;  ///< What the trace counts from.

  bool is_trace() const { return !source.empty(); }
};

/// A search at step 0 that goes through the script.
std::unique_ptr<Search> replay(std::shared_ptr<const Script> script);

}  // namespace backtrack
