// Knuth's estimator in slow motion: first one probe, a level at a time, and then many probes.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/estimator.hpp"
#include "core/replay/scheduler.hpp"

namespace backtrack {

/// One probe can take seconds. So each request runs as a job, and the old view stays until it is
/// done.
class ProbeLab final : Job {
 public:
  enum class Mode : std::uint8_t { paused, walking, sampling };
  static constexpr Step most_probes = 200'000;

  struct View {
    std::optional<Probe> probe;            ///< Empty until the first has been walked.
    std::size_t depth = 0;                 ///< How far down the probe is shown.
    std::shared_ptr<const Search> search;  ///< The search at that depth.
    Estimate estimate;
    std::vector<Estimate> history;  ///< Earlier estimates, sampled ever more sparsely.
    std::string caveat;

    bool is_at_end() const { return probe && depth == probe->forks.size(); }
  };

  ProbeLab(const Setup& setup, Scheduler scheduler);

  /// Goes one level down or up. Going on from the end of a probe begins the next.
  void step(bool forwards);
  void finish_probe();
  void toggle(Mode mode) { mode_ = mode_ == mode ? Mode::paused : mode; }
  void update(Seconds elapsed);
  /// Runs as many probes as a moment allows, and pauses.
  void hurry();

  Mode mode() const { return mode_; }
  bool is_busy() const { return mode_ != Mode::paused || task_; }
  const View& view() const { return view_; }

 private:
  struct Request {
    std::size_t depth = SIZE_MAX;
    Step probes = 0;  ///< The total number of probes to reach, unless `time` runs out first.
    Deadline time = Deadline::never();
  };

  void request(Request request, bool new_probe);
  void collect();
  Work work(Deadline deadline) override;
  void count_probe();

  Scheduler scheduler_;
  View view_;
  Mode mode_ = Mode::paused;
  Seconds waited_{};

  // These belong to the task, while there is one.
  std::shared_ptr<const Search> root_;
  Estimator estimator_;
  Request request_;
  View next_;
  std::unique_ptr<Search> walker_;
  bool counted_ = false;

  std::optional<Task> task_;
};

}  // namespace backtrack
