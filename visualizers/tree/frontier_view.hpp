// What a frontier adds to the tree: the queue below it, and the nodes' numbers.
#pragma once

#include "visualizers/tree/tree_plan.hpp"

namespace backtrack {

/// The height of the queue, or 0 for a search without a frontier.
float queue_height(const Search& search);
/// Draws the head of the queue, with a line from the current node's entry to that node. Call it
/// before the nodes are drawn.
void draw_queue(Scene& scene, const TreePlan& plan, const TreeInput& input);
/// Lets a student pick the nodes that wait. Call it after the nodes are drawn.
void add_waiting_picks(Scene& scene, const TreePlan& plan);
/// "#7". The sign tells a node's number from its bound.
std::string number_text(int number);

}  // namespace backtrack
