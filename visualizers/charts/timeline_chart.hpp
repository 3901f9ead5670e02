// Depth over steps. Up close each step is a bar in the colour of its event; from afar each column
// shows the depths between which the search moved.
#pragma once

#include "core/timeline/silhouette.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// How many columns to ask the silhouette for.
inline int timeline_columns(float width) { return static_cast<int>(width / 3); }

void draw_timeline(Scene& scene, Rect area, const Silhouette& silhouette, Step now,
                   const Progress& progress, bool hides_ahead = false);

}  // namespace backtrack
