// Searches runs for their summaries alone. The table of strategies, the ladder, the chart of growth
// and a pane's baseline are each one `MeasureJob`.
#pragma once

#include "core/analysis/estimator.hpp"
#include "core/analysis/solve.hpp"
#include "core/catalog/problem.hpp"

namespace backtrack {

struct Trial {
  StartSearch start;
  /// An earlier trial that is known to be smaller. If that one was too large to finish, this one is
  /// only estimated. If not even that worked, this one is skipped.
  std::optional<std::size_t> smaller = {};
};

inline Trial trial_of(std::shared_ptr<const Instance> instance, Settings settings) {
  return {[instance = std::move(instance), settings = std::move(settings)] {
    return instance->start(settings);
  }};
}

struct MeasurePlan {
  static constexpr Seconds usual_patience{2};

  Step max_steps = no_limit;
  /// After so long a run is given up, and its size is estimated by probes.
  std::optional<Seconds> patience = {};
  /// Whether to find each run's `columns` and `time`. It then has no answer, and no limit on steps.
  bool wants_shape = false;
};

/// It takes the trials in turn, so that none is timed while another runs.
class MeasureJob final : public Job {
 public:
  MeasureJob(std::vector<Trial> trials, MeasurePlan plan)
      : trials_(std::move(trials)), plan_(plan), summaries_(trials_.size()) {}

  /// Hands the job to a scheduler. Without this, the owner calls `work`.
  void start(const Scheduler& scheduler, Seconds head_start = {}) {
    task_.emplace(scheduler, *this, head_start);
  }
  Work work(Deadline deadline) override;

  // Any thread may call these.
  bool is_done() const { return finished_ == trials_.size(); }
  /// The summaries of the first trials, as far as those are finished.
  std::span<const RunSummary> finished() const { return std::span(summaries_).first(finished_); }
  /// As much as is known of that trial so far.
  RunSummary summary(std::size_t trial) const;

 private:
  /// The trial under way.
  struct Attempt {
    std::optional<Seconds> patience = {};
    RunSummary summary = {};
    std::unique_ptr<Search> search = {};
    std::optional<Solver> solver = {};
    std::optional<Timeline> timeline = {};
    std::optional<DepthProfile> profile = {};
    std::optional<Estimator> estimator = {};
    Seconds probing = {};
  };

  // Each of these does some work on the attempt, and returns whether its own part is over.
  bool advance(Attempt& attempt, Deadline deadline);
  bool count(Attempt& attempt) const;
  bool index(Attempt& attempt, Deadline deadline);
  static bool probe(Attempt& attempt, Estimator& estimator, Deadline deadline);

  std::vector<Trial> trials_;
  MeasurePlan plan_;
  Scheduler turns_ = Scheduler::without_threads();  ///< The timeline works in this job's time.
  std::unique_ptr<Attempt> attempt_;

  mutable std::mutex mutex_;  ///< It guards the summary of the trial under way.
  std::vector<RunSummary> summaries_;
  std::atomic<std::size_t> finished_ = 0;
  std::optional<Task> task_;  ///< It is last, so that it stops before the rest is destroyed.
};

}  // namespace backtrack
