#pragma once

#include "app/workspace/input.hpp"
#include "core/analysis/estimator.hpp"

namespace backtrack {

/// Knuth's estimator, slowly: one probe a level at a time, then many.
class ProbeLab {
 public:
  enum class Mode : std::uint8_t { paused, walking, sampling };
  static constexpr Step most_probes = 200'000;

  struct Reading {
    Step probes = 0;
    double mean = 0;
    double error = 0;
  };

  explicit ProbeLab(const Setup& setup);

  /// Forwards from the end of a probe, the next one begins.
  void step(bool forwards);
  void toggle(Mode mode) { mode_ = mode_ == mode ? Mode::paused : mode; }
  void update(Seconds elapsed);
  /// Runs as many probes as a moment allows, and pauses.
  void hurry();

  [[nodiscard]] Mode mode() const { return mode_; }
  [[nodiscard]] bool is_busy() const { return mode_ != Mode::paused; }
  [[nodiscard]] const Estimator& estimator() const { return estimator_; }
  [[nodiscard]] const Probe& probe() const { return probe_; }
  /// How far down the probe is on show, and the search there.
  [[nodiscard]] std::size_t depth() const { return depth_; }
  [[nodiscard]] const Search& search() const { return *search_; }
  /// The estimate as probes were added, ever more sparsely.
  [[nodiscard]] const std::vector<Reading>& readings() const { return readings_; }

 private:
  void begin_probe();
  void show(std::size_t depth);
  void count_probe();
  void sample(Step goal, Deadline deadline);

  Estimator estimator_;
  Probe probe_;
  bool counted_ = false;
  std::size_t depth_ = 0;
  std::unique_ptr<Search> search_;
  Mode mode_ = Mode::paused;
  Seconds waited_{};
  std::vector<Reading> readings_;
};

}  // namespace backtrack
