// Says what the colours and shapes of a tree mean.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// Adds what holds for the whole run, and then the marks that this tree has.
void add_tree_to_key(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
