// The text among a tree's nodes: choices on edges, why a leaf is one, and the sizes of folds.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// Call it after the nodes are drawn. It writes in order of importance, and leaves out what has no
/// room.
void draw_tree_labels(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
