// The whole search at once: each node is a bar under its parent, as wide as the steps it took.
#pragma once

#include "core/replay/tree_index.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Shows the profile's range. The profile stands in for nodes too narrow to draw.
void draw_icicle(Scene& scene, Rect area, TreeIndex& index, const DepthProfile& profile,
                 const Search& search, bool hides_ahead = false);

}  // namespace backtrack
