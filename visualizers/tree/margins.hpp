// The text round a tree: the legend above it, the levels on its left, and the path on its right.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// Draws a thin line from each node of the path to its label. These go under the tree.
void draw_leaders(Scene& scene, const TreePlan& plan);
void draw_margins(Scene& scene, const TreePlan& plan, const TreeInput& input);
/// Writes "⋮ 3 levels" wherever rows of the tree are left out.
void draw_row_gaps(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
