// The text beside a tree: what each level decides, and which levels are left out.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// Writes on the left of each row the variable that it decides, if the problem names one.
void draw_levels_column(Scene& scene, const TreePlan& plan, const TreeInput& input);
/// Writes "⋮ 3 levels" wherever rows of the tree are left out.
void draw_row_gaps(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
