// What a frontier adds to the tree: the queue below it, and the nodes' numbers.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// 0 for a search without a frontier.
float queue_height(const Search& search);
/// The head of the frontier, each node tied to its place in the tree. It goes under the nodes.
void draw_queue(Scene& scene, const TreePlan& plan, const TreeInput& input);
/// It goes over the nodes, and makes those that wait answerable.
void draw_numbers(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
