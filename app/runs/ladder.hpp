// The heuristics of a problem, added one at a time, on one instance.
#pragma once

#include "app/runs/setup.hpp"
#include "visualizers/charts/strip.hpp"

namespace backtrack {

/// Surveys every rung in turn, so that none is timed while another runs.
class Climb final : public Job {
 public:
  explicit Climb(const Setup& base);

  Work work(Deadline deadline) override;
  [[nodiscard]] std::vector<Baseline> report() const { return rungs_; }
  [[nodiscard]] const std::vector<Settings>& settings() const { return settings_; }

 private:
  std::shared_ptr<const Instance> instance_;
  std::vector<Settings> settings_;
  std::vector<Baseline> rungs_;
  std::size_t left_ = 0;  ///< It starts at the last, which is likely to be the quickest.
  std::optional<Survey> survey_;
};

class Ladder {
 public:
  Ladder(const Setup& base, const Scheduler& scheduler);

  [[nodiscard]] const Setup& base() const { return base_; }
  [[nodiscard]] const std::vector<Baseline>& rungs() const { return rungs_; }
  [[nodiscard]] Setup setup_for(std::size_t rung) const;
  void update();
  [[nodiscard]] bool is_busy() const { return busy_; }

  /// The rungs that have been revealed; the first always is.
  [[nodiscard]] std::size_t shown() const { return shown_; }
  void show(Step count) {
    shown_ = static_cast<std::size_t>(std::clamp<Step>(count, 0, std::ssize(rungs_)));
  }
  [[nodiscard]] bool shows_all() const { return shown_ == rungs_.size(); }

 private:
  Setup base_;
  Running<Climb> climb_;
  std::vector<Baseline> rungs_ = climb_.report();
  std::size_t shown_ = rungs_.size();
  bool busy_ = true;
};

}  // namespace backtrack
