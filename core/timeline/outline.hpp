// Chooses the few hundred nodes that stand for a tree of any size at one step. The path to the
// current node is always open; finished subtrees open, latest first, while there is room.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/timeline/tree_index.hpp"

namespace backtrack {

enum class NodeForm : std::uint8_t {
  node,
  rejected,
  folded,   ///< A finished subtree, drawn as one shape.
  earlier,  ///< The older children of a very wide node, drawn as one shape.
  pending,  ///< Children that are still being regenerated.
  ghost,    ///< What a prune saved: the part of another run's tree that this one never entered.
};

/// A negative id for a shape that hangs below the node `parent` but was made by no step.
constexpr Step stand_in_id(Step parent, NodeForm form) {
  return -8 * parent - static_cast<Step>(form);
}

struct OutlineNode {
  Step id = 0;  ///< The step that made it; else a `stand_in_id`.
  int parent = -1;
  std::vector<int> children = {};
  int row = 0;
  NodeForm form = NodeForm::node;
  NodeLabel label = {};
  Move move = {};
  Reason reason = Reason::none;  ///< Why it was rejected or cut, if it was.
  Size size = {};                ///< Of a finished subtree.
  bool on_path = false;
  bool solved = false;
  bool diverges = false;  ///< Here a compared run goes another way.
  Step ghosts = 0;        ///< The ghosts hidden in a folded subtree.
  bool holds_latest_solution = false;

  // In a search with a frontier.
  int number = -1;         ///< In the order made.
  Step waiting = 0;        ///< The nodes on the frontier that this shape stands for.
  bool is_beaten = false;  ///< It waits, but can no longer beat the best.
};

struct Outline {
  std::vector<OutlineNode> nodes;  ///< Parents come before their children; the top comes first.
  int current = 0;                 ///< The node that the latest event is about.
  int tip = 0;                     ///< The end of the path.
};

/// The subtrees that the user has opened (true) or folded (false), by id.
using Folds = std::map<Step, bool>;

struct OutlineLimits {
  int leaves = 40;          ///< Subtrees open by themselves only up to about this many leaves.
  int rows = 90;            ///< Of a longer path, only the end is shown.
  int children = 20;        ///< A node with more shows only the latest.
  int head = 0;             ///< Of a longer path, this many rows from the root are shown too.
  int deepest = INT_MAX;    ///< No subtree opens by itself below this row.
  bool rejected = true;     ///< Without them, only the one that the latest event is about.
  bool opens_best = false;  ///< The way to the latest solution is never folded.
};

class FrontierSearch;

Outline outline_of(TreeIndex& index, const Search& search, const Folds& folds,
                   OutlineLimits limits);
/// What `outline_of` gives for a search with a frontier. The nodes that are next come into view
/// first.
Outline frontier_outline(const FrontierSearch& search, const Folds& folds, OutlineLimits limits);

}  // namespace backtrack
