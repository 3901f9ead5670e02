#pragma once

#include <span>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Nodes by depth, a bar for each: those entered so far against the whole run's.
void draw_levels(Scene& scene, Rect area, std::span<const Step> so_far,
                 std::span<const Step> total);

}  // namespace backtrack
