// What is kept of a run once its search is gone: its outcome, its counts and perhaps its shape.
#pragma once

#include "core/analysis/search_time.hpp"
#include "core/replay/depth_profile.hpp"

namespace backtrack {

std::string_view name(Status status);

struct RunSummary {
  static constexpr int width = 600;

  Status status = Status::invalid;
  bool complete = false;        ///< The search came to its proper end, so the counts are final.
  bool is_out_of_room = false;  ///< It was stopped by the cap on its frontier.
  std::string message = {};     ///< Why there was no search, or why it stopped.
  Answer answer = {};
  Counts counts = {};
  std::vector<Step> levels = {};
  Step most_held = 0;  ///< The most nodes that it kept in memory at once.
  std::vector<Measure> measures = {};
  std::optional<ProgramReport> program = {};
  Seconds elapsed = {};

  // These are for setting it beside another run. See `MeasureJob`.
  std::vector<Column> columns = {};     ///< Its shape by nodes, in at most `width` columns.
  SearchTime time = {};                 ///< Unlike `elapsed`, it is fair to compare.
  std::optional<double> estimate = {};  ///< Of its nodes, if it was too large to finish.

  /// Its nodes, as well as they are known.
  double size() const { return estimate.value_or(static_cast<double>(counts.nodes())); }
  Step max_depth() const { return std::max<Step>(0, std::ssize(levels) - 1); }
  /// The greatest depth in `columns`.
  int depth() const;
  /// 0 if it has none of that name. Every run has `max_frontier`: depth first, it is the path.
  Step measure(std::string_view name) const;
  /// Brings `counts`, `complete`, `columns` and `time` up to date with a run that is being indexed.
  void take_shape(const Timeline& timeline, DepthProfile& profile, const StartSearch& start,
                  Deadline deadline);
};

/// What `search` has found so far, given whether it has reached its end.
RunSummary summary_of(const Search& search, bool ended);

}  // namespace backtrack
