// The sum behind a step, such as a bound.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

inline constexpr float sum_height = 72;
/// Draws the terms of a sum end to end as a bar, with a line at their limit if there is one.
void draw_sum(Scene& scene, Rect area, const Explanation& why);

}  // namespace backtrack
