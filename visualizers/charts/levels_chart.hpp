// A bar chart of the number of nodes at each depth.
#pragma once

#include <span>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Each bar shows the nodes entered so far, over those of the whole run.
void draw_levels(Scene& scene, Rect area, std::span<const Step> so_far,
                 std::span<const Step> total);

}  // namespace backtrack
