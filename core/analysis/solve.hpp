// Running a search to its end without keeping anything but its counts.
#pragma once

#include <functional>

#include "core/analysis/run_summary.hpp"

namespace backtrack {

/// Takes a search, which must outlive it, to its end or to step `max_steps`, a batch at a time.
class Solver {
 public:
  Solver(Search& search, Step max_steps) : search_(search), max_steps_(max_steps) {}

  bool is_done() const { return ended_ || search_.step() >= max_steps_; }
  /// Batches grow or shrink to take about `length`.
  void advance(Seconds length);
  Seconds elapsed() const { return elapsed_; }
  RunSummary result() const;

 private:
  Search& search_;
  Step max_steps_;
  Pacer pacer_;
  Seconds elapsed_{};
  bool ended_ = false;
};

/// Advances `search` to its end or to step `max_steps`. `keep_going` is asked about every 10 ms.
RunSummary solve(Search& search, Step max_steps = no_limit,
                 const std::function<bool(const Search&)>& keep_going = {});

}  // namespace backtrack
