// The timeline: how far the run has got, with a mark under each solution.
#pragma once

#include "core/replay/depth_profile.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// How many columns to ask the profile for.
inline int timeline_columns(float width) { return static_cast<int>(width / 3); }

struct TimelineInput {
  const DepthProfile& profile;
  const Progress& progress;
  Step now = 0;
  bool hides_ahead = false;
  /// Draws depth over steps, in place of a plain bar. Up close each step is a bar in the colour of
  /// its event; from afar each column shows the depths between which the search moved.
  bool shows_depth = false;
};

void draw_timeline(Scene& scene, Rect area, const TimelineInput& input);

}  // namespace backtrack
