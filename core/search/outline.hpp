// An outline is the few hundred nodes that are drawn for a tree of any size, at one step.
#pragma once

#include <climits>
#include <map>
#include <string>
#include <vector>

#include "core/search/event.hpp"

namespace backtrack {

/// What the tree writes for a node.
struct NodeLabel {
  std::string edge;       ///< Beside the edge that leads to it.
  std::string face;       ///< On the node itself.
  std::string note = {};  ///< Below it: why it was cut, or what makes it a solution.
  std::vector<std::string> figures = {};  ///< Its numbers, under the tree's `columns`.
  std::string result = {};                ///< It joins the face once the node has been left.
  std::string brief = {};  ///< If set, it stands for the face where the tree is crowded.
  bool is_repeat = false;  ///< An earlier node did the same work.
};

/// The size of a subtree, its root included.
struct Size {
  Step nodes = 0;
  Step tried = 0;
  Step solutions = 0;
};

enum class NodeForm : std::uint8_t {
  node,
  rejected,
  folded,   ///< A finished subtree, drawn as one shape.
  earlier,  ///< The older children of a very wide node, drawn as one shape.
  pending,  ///< Children that are still being regenerated.
  ghost,    ///< What a prune saved: the part of another run's tree that this one never entered.
};

/// Most shapes have the step that made them as their id. The others get this negative one.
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

}  // namespace backtrack
