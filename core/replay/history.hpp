// A run's nodes and gauges at evenly spaced steps, for charts.
#pragma once

#include <vector>

#include "core/replay/cursor.hpp"

namespace backtrack {

/// A short run has a sample for every step.
class History {
 public:
  struct Sample {
    Step step = 0;
    Step nodes = 0;
    std::vector<Gauge> gauges;
    Step held = 0;  ///< The nodes in memory.
  };

  explicit History(const Timeline& timeline) : cursor_(timeline) {}

  /// Samples on towards the horizon. Returns whether it got there in time.
  bool update(Deadline deadline) {
    const Step horizon = cursor_.timeline().horizon();
    while (horizon > most_samples * stride_) stride_ *= 2;
    std::erase_if(samples_, [&](const Sample& sample) {
      return sample.step % stride_ != 0 && sample.step != horizon;
    });
    while (samples_.empty() || samples_.back().step < horizon) {
      if (deadline.passed()) return false;
      cursor_.seek(samples_.empty() ? 0 : std::min(samples_.back().step + stride_, horizon));
      samples_.push_back({cursor_.step(), cursor_.search().counts().nodes(),
                          cursor_.search().narrator().gauges(), cursor_.search().nodes_held()});
    }
    return true;
  }

  const std::vector<Sample>& samples() const { return samples_; }

 private:
  static constexpr Step most_samples = 400;

  Cursor cursor_;
  Step stride_ = 1;
  std::vector<Sample> samples_;
};

}  // namespace backtrack
