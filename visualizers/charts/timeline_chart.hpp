// Depth over steps. Up close each step is a bar in the colour of its event; from afar each column
// shows the depths between which the search moved.
#pragma once

#include "core/replay/depth_profile.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// How many columns to ask the profile for.
inline int timeline_columns(float width) { return static_cast<int>(width / 3); }

void draw_timeline(Scene& scene, Rect area, const DepthProfile& profile, Step now,
                   const Progress& progress, bool hides_ahead = false);

}  // namespace backtrack
