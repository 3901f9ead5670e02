// The whole search at once: each node is a bar under its parent, as wide as the steps it took.
#pragma once

#include "core/replay/tree_index.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Draws the steps in the profile's range. Where nodes are too narrow to draw, the profile shows.
void draw_icicle(Scene& scene, Rect area, TreeIndex& index, const DepthProfile& profile,
                 const Search& search, bool hides_ahead = false);

}  // namespace backtrack
