// Sizes batches of events to take a given time.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/replay/deadline.hpp"
#include "core/search/rules.hpp"

namespace backtrack {

/// An event costs from a nanosecond (queens) to a millisecond (a large exact cover), so no fixed
/// size suits them all.
class Pacer {
 public:
  Step batch() const { return batch_; }

  /// A batch of cheap events may run into expensive ones. This limit on its effort then ends it.
  static Step effort_for(Seconds wanted) {
    return std::llround(std::max(1.0, wanted / std::chrono::milliseconds(1)) * brief_effort);
  }

  void adjust(Seconds taken, Seconds wanted) {
    const double factor = std::clamp(wanted / std::max(taken, Seconds(1e-9)), 0.5, 2.0);
    batch_ = std::max<Step>(1, std::llround(static_cast<double>(batch_) * factor));
  }

 private:
  Step batch_ = 16;
};

}  // namespace backtrack
