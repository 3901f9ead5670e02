// Estimates the size of a run while it is being indexed, to tell how long that will take.
#pragma once

#include "core/analysis/estimator.hpp"
#include "core/replay/timeline.hpp"

namespace backtrack {

class Forecast final : public Job {
 public:
  explicit Forecast(const Timeline& timeline)
      : timeline_(timeline), estimator_(*timeline.fresh_search(), 1) {}

  Work work(Deadline deadline) override {
    constexpr Step enough = 5000;
    estimator_.run(enough, deadline);
    const bool wanted = timeline_.progress().state == IndexState::running && !patience_.passed();
    return wanted && estimator_.probes() < enough ? Work::more : Work::done;
  }
  Estimate report() const { return estimator_.estimate(); }

 private:
  const Timeline& timeline_;
  Estimator estimator_;
  /// It stops then, since it takes the processor from the search.
  Deadline patience_ = Deadline::after(std::chrono::seconds(5));
};

}  // namespace backtrack
