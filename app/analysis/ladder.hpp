// The heuristics of a problem, added one at a time, on one instance.
#pragma once

#include "app/runs/setup.hpp"
#include "core/analysis/measure_job.hpp"
#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

class Ladder {
 public:
  /// Nothing is searched until the owner calls `work`.
  explicit Ladder(const Setup& base);
  Ladder(const Setup& base, const Scheduler& scheduler);
  Work work(Deadline deadline);

  const Setup& base() const { return base_; }
  const std::vector<NamedRun>& rungs() const { return rungs_; }
  Setup setup_for(std::size_t rung) const;
  void update();
  bool is_busy() const { return busy_; }

  /// How many rungs are revealed.
  std::size_t shown() const { return shown_; }
  void show(Step count) {
    shown_ = static_cast<std::size_t>(std::clamp<Step>(count, 0, std::ssize(rungs_)));
  }
  bool shows_all() const { return shown_ == rungs_.size(); }

 private:
  Setup base_;
  std::vector<NamedRun> rungs_;
  std::vector<Settings> settings_;  ///< The settings of each rung.
  std::unique_ptr<MeasureJob> job_;
  std::size_t shown_ = 0;
  bool busy_ = true;
};

}  // namespace backtrack
