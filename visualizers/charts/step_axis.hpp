// Converts between steps and horizontal positions, for the timeline and the charts like it.
#pragma once

#include <cmath>

#include "core/replay/depth_profile.hpp"
#include "visualizers/scene/geometry.hpp"

namespace backtrack {

/// Lays a range of steps across an area. Step k fills the stretch that ends at `x(k)`.
struct StepAxis {
  StepRange range;
  Rect area;

  float x(Step step) const {
    const double share =
        static_cast<double>(std::clamp(step, range.after, range.last) - range.after) /
        static_cast<double>(std::max<Step>(range.size(), 1));
    return area.x + area.w * real(share);
  }
  /// The step at that x. Left of the area, it is the step before the range.
  Step step_at(float across) const {
    const double share = std::clamp((across - area.x) / area.w, 0.F, 1.F);
    return range.after + static_cast<Step>(std::ceil(share * static_cast<double>(range.size())));
  }

  /// The range after zooming in by `factor` about `pivot`, in a run of `total` steps.
  StepRange zoomed(double factor, float pivot, Step total) const {
    const auto wanted = static_cast<Step>(static_cast<double>(range.size()) / factor);
    const Step size = std::min(std::max<Step>(wanted, 8), total);
    const double share = std::clamp((pivot - area.x) / area.w, 0.F, 1.F);
    const Step after = range.after + std::llround(share * static_cast<double>(range.size() - size));
    return StepRange{after, after + size}.shifted(0, total);
  }
};

}  // namespace backtrack
