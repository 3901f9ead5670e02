// What a frontier adds to the tree: the queue below it, and the nodes' numbers.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// The height of the queue, or 0 for a search without a frontier.
float queue_height(const Search& search);
/// Draws the head of the queue, with a line from each entry to its node. Call it before the nodes
/// are drawn.
void draw_queue(Scene& scene, const TreePlan& plan, const TreeInput& input);
/// Numbers the nodes, and lets a student pick those that wait. Call it after the nodes are drawn.
void draw_numbers(Scene& scene, const TreePlan& plan, const TreeInput& input);

}  // namespace backtrack
