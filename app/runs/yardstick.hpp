#pragma once

#include "app/runs/setup.hpp"
#include "visualizers/charts/strip.hpp"

namespace backtrack {

/// What a pane's run is measured against, on one instance: the run that the user has pinned, or
/// else the one with no heuristics; and the run before the last toggle.
class Yardstick {
 public:
  /// Keeps the run that a toggle is about to replace.
  void leave(const Settings& settings, const Footprint& run);
  /// Surveys the baseline, once the pane's own run has stopped needing the processor.
  void update(const Setup& setup, const Progress& progress, const Scheduler& scheduler);
  [[nodiscard]] bool is_busy() const { return survey_ != nullptr; }

  /// Null while it is unknown. For a run that is its own baseline, it is the one before.
  [[nodiscard]] const Baseline* baseline() const { return baseline_ ? &*baseline_ : nullptr; }
  /// Null if there was none, or it is the baseline.
  [[nodiscard]] const Footprint* before() const {
    return outlines_before_ ? &known_.back().footprint : nullptr;
  }

  std::optional<Settings> pinned;

 private:
  struct Known {
    Settings settings;
    Footprint footprint;
  };

  std::vector<Known> known_;  ///< Runs that the pane has left, the latest last.
  bool outlines_before_ = false;
  std::optional<Settings> surveyed_;
  std::unique_ptr<Running<Survey>> survey_;
  std::optional<Footprint> survey_result_;
  std::optional<Baseline> baseline_;
};

}  // namespace backtrack
