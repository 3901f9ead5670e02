#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/estimator.hpp"
#include "core/replay/scheduler.hpp"

namespace backtrack {

/// Knuth's estimator, slowly: one probe a level at a time, then many. One probe can take seconds,
/// so each request is a job, and the old view stays until that is done.
class ProbeLab final : Job {
 public:
  enum class Mode : std::uint8_t { paused, walking, sampling };
  static constexpr Step most_probes = 200'000;

  struct View {
    std::optional<Probe> probe;            ///< Empty until the first has been walked.
    std::size_t depth = 0;                 ///< How far down it is on show...
    std::shared_ptr<const Search> search;  ///< ...and the search there.
    Estimate estimate;
    std::vector<Estimate> history;  ///< As probes were added, ever more sparsely.
    std::string caveat;

    [[nodiscard]] bool is_at_end() const { return probe && depth == probe->forks.size(); }
  };

  ProbeLab(const Setup& setup, Scheduler scheduler);

  /// Forwards from the end of a probe, the next one begins.
  void step(bool forwards);
  void finish_probe();
  void toggle(Mode mode) { mode_ = mode_ == mode ? Mode::paused : mode; }
  void update(Seconds elapsed);
  /// Runs as many probes as a moment allows, and pauses.
  void hurry();

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] bool is_busy() const { return mode_ != Mode::paused || task_; }
  [[nodiscard]] const View& view() const { return view_; }

 private:
  struct Request {
    std::size_t depth = SIZE_MAX;
    Step probes = 0;  ///< To have in all, if they can be had in...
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
