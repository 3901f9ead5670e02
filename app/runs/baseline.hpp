// The run that a pane's saving is measured against.
#pragma once

#include "app/runs/run.hpp"
#include "core/analysis/measure_job.hpp"
#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

/// Whether both give the same search. A seed or an option that has no effect does not count.
bool is_same_run(Settings one, Settings other);
/// The labels of the options in which the question that `own` answers differs from that of `other`,
/// such as "All solutions". It is empty if both answer the same, and only then can one save work.
std::string differing_question(const Settings& own, const Settings& other);

/// The baseline is the run that the user has pinned, or else the run with no heuristics, on the
/// same instance. This class also remembers the runs that toggles have replaced.
class Baseline {
 public:
  /// Keeps the run that a toggle is about to replace.
  void leave(const Settings& settings, const RunSummary& run);
  void forget_runs();
  /// Measures the baseline, once the pane's own run has stopped needing the processor.
  void update(const Run& own);
  bool is_busy() const { return job_ != nullptr; }

  /// The baseline, or null while it is unknown. If the pane's run is itself the baseline, this
  /// gives the run before the last toggle.
  const NamedRun* run() const { return run_ ? &*run_ : nullptr; }
  /// The run before the last toggle. It is null if there was none, or if that is the baseline.
  const RunSummary* before() const { return outlines_before_ ? &known_.back().summary : nullptr; }

  std::optional<Settings> pinned;

 private:
  struct Known {
    Settings settings;
    RunSummary summary;
  };

  std::vector<Known> known_;  ///< Runs that the pane has left, the latest last.
  bool outlines_before_ = false;
  std::optional<Settings> measured_;
  std::unique_ptr<MeasureJob> job_;
  std::optional<RunSummary> measurement_;
  std::optional<NamedRun> run_;
};

}  // namespace backtrack
