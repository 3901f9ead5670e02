#include "core/replay/outliner.hpp"

#include <algorithm>
#include <queue>
#include <utility>

#include "core/text/numbers.hpp"

namespace backtrack {
namespace {

class Outliner {
 public:
  Outliner(TreeIndex& index, const Search& search, const Folds& folds, OutlineLimits limits)
      : index_(index), search_(search), folds_(folds), limits_(limits) {}

  Outline build() && {
    add_path();
    open_finished_subtrees();
    mark_current();
    return std::move(outline_);
  }

 private:
  int add(int parent, OutlineNode node) {
    const int place = static_cast<int>(outline_.nodes.size());
    node.parent = parent;
    if (parent >= 0) {
      node.row = outline_.nodes[parent].row + 1;
      outline_.nodes[parent].children.push_back(place);
    }
    outline_.nodes.push_back(std::move(node));
    return place;
  }

  /// Copies what had happened at the node by the current step.
  void describe(int place, const TreeNode& node) {
    OutlineNode& shown = outline_.nodes[place];
    shown.label = node.label;
    shown.solved = node.solved_at.value_or(no_limit) <= search_.step();
    if (node.cut_at.value_or(no_limit) <= search_.step()) shown.reason = node.cut_reason;
    if (NodeLabel& label = shown.label; !shown.on_path && !label.result.empty()) {
      label.face += "→" + label.result;
      // A yes or a no says less than the choice that led to it.
      if (label.brief.empty() || is_integer(label.result)) label.brief = label.result;
    }
    if (!shown.solved && shown.reason == Reason::none) shown.label.note.clear();
  }

  /// A node on the path, with the children that it finished before the path went on.
  struct Stop {
    int depth;
    PathNode at;
    TreeNode* node = nullptr;
    bool scanned = false;
    std::vector<TreeNode*> finished = {};
  };

  std::vector<TreeNode*> wanted(std::vector<TreeNode*> children) const {
    std::erase_if(children, [this](const TreeNode* child) {
      return !limits_.rejected && child->rejected() && child->entered != search_.step();
    });
    return children;
  }

  bool holds_latest_solution(const TreeNode& node) const {
    const Step earlier = search_.counts().solutions() - 1 - node.before.solutions;
    return earlier >= 0 && earlier < node.size.solutions;
  }

  Stop look_at(int depth) {
    Stop stop{depth, search_.node_at(depth)};
    const Step next =
        depth < search_.depth() ? search_.node_at(depth + 1).entered : search_.step() + 1;
    stop.node = index_.node(stop.at.entered);
    if (!stop.node) return stop;
    stop.scanned = index_.scan(*stop.node, search_.step(), next);
    const std::vector<TreeNode*>& children = stop.node->children;
    stop.finished = wanted(
        {children.begin(), std::ranges::lower_bound(children, next, {}, &TreeNode::entered)});
    return stop;
  }

  void add_path() {
    const int top = std::max(0, search_.depth() - limits_.rows);
    std::vector<Stop> path;
    int siblings = 0;
    for (int depth = 0; depth <= search_.depth(); ++depth) {
      if (depth >= limits_.head) depth = std::max(depth, top);
      path.push_back(look_at(depth));
      siblings += std::min(static_cast<int>(path.back().finished.size()), limits_.children);
    }
    int parent = -1;
    for (const Stop& stop : path) {
      const int place = add(parent, {.id = stop.at.entered, .move = stop.at.move, .on_path = true});
      outline_.nodes[place].row = stop.depth;
      // Far up a wide path, the siblings merge into one shape, so that the path stays in view.
      const bool crowded = siblings > limits_.leaves * 5 / 4 && &stop != &path.back();
      siblings -= std::min(static_cast<int>(stop.finished.size()), limits_.children);
      if (stop.node) {
        describe(place, *stop.node);
        add_children(place, stop.finished, crowded ? 1 : limits_.children);
      }
      if (!stop.scanned)
        add(place,
            {.id = stand_in_id(stop.at.entered, NodeForm::pending), .form = NodeForm::pending});
      parent = place;
    }
    outline_.tip = parent;
  }

  /// Adds the children as at most `room` leaves, unless the user has asked to see them.
  void add_children(int place, std::span<TreeNode* const> children, int room) {
    const Step group = stand_in_id(outline_.nodes[place].id, NodeForm::earlier);
    const auto most = static_cast<std::size_t>(choice_for(group) == true ? 10 * limits_.children
                                               : limits_.opens_best      ? std::max(room, 2)
                                                                         : room);
    if (children.size() > most) {
      Size size;
      for (const TreeNode* child : children.first(children.size() - most + 1)) {
        size = {size.nodes + child->size.nodes, size.tried + child->size.tried,
                size.solutions + child->size.solutions};
      }
      add(place, {.id = group, .form = NodeForm::earlier, .size = size});
      children = children.last(most - 1);
    }
    for (TreeNode* child : children) add_finished(place, *child);
    leaves_ += static_cast<int>(children.size());
  }

  void add_finished(int parent, TreeNode& node) {
    const bool is_leaf = node.size.tried == 1;
    const NodeForm form = node.rejected() ? NodeForm::rejected
                          : is_leaf       ? NodeForm::node
                                          : NodeForm::folded;
    const int place = add(parent, {.id = node.entered,
                                   .form = form,
                                   .move = node.event.move,
                                   .reason = node.event.reason,
                                   .size = node.size});
    outline_.nodes[place].holds_latest_solution = holds_latest_solution(node);
    if (form == NodeForm::node) index_.scan(node);
    if (form == NodeForm::folded) closed_.emplace(node.entered, place);
    describe(place, node);
  }

  std::optional<bool> choice_for(Step id) const {
    const auto found = folds_.find(id);
    return found == folds_.end() ? std::nullopt : std::optional(found->second);
  }

  void open_finished_subtrees() {
    // A long path uses up the leaves by itself, yet what just happened should still be seen.
    const int most_leaves = std::max(limits_.leaves, leaves_ + limits_.leaves / 4);
    bool has_room = true;
    while (!closed_.empty()) {
      const auto [id, place] = closed_.top();
      closed_.pop();
      const OutlineNode& folded = outline_.nodes[place];
      std::optional<bool> choice = choice_for(id);
      if (!choice && limits_.opens_best && folded.holds_latest_solution &&
          folded.row < limits_.rows)
        choice = true;
      if (!choice && folded.row >= limits_.deepest) continue;
      if (!choice.value_or(has_room)) continue;
      TreeNode* node = index_.node(id);
      const bool scanned = node != nullptr && index_.scan(*node);
      const std::vector<TreeNode*> children =
          scanned ? wanted(node->children) : std::vector<TreeNode*>();
      // Stopping at the first misfit keeps older subtrees from flickering open.
      if (!choice) {
        has_room =
            scanned &&
            leaves_ + std::min<Step>(std::ssize(children), limits_.children) - 1 <= most_leaves;
        if (!has_room) continue;
      }
      if (!scanned) continue;
      outline_.nodes[place].form = NodeForm::node;
      describe(place, *node);  // Only the scan has found what happened at the node itself.
      const int before = leaves_;
      add_children(place, children, limits_.children);
      leaves_ = choice ? before : leaves_ - 1;
    }
  }

  void mark_current() {
    const EventKind kind = search_.event().kind;
    const std::vector<int>& children = outline_.nodes[outline_.tip].children;
    const bool about_a_child = kind == EventKind::reject || kind == EventKind::unchoose;
    outline_.current = about_a_child && !children.empty() ? children.back() : outline_.tip;
  }

  TreeIndex& index_;
  const Search& search_;
  const Folds& folds_;
  OutlineLimits limits_;
  Outline outline_;
  std::priority_queue<std::pair<Step, int>> closed_;  ///< Folded subtrees, latest on top.
  int leaves_ = 0;
};

}  // namespace

Outline outline_of(TreeIndex& index, const Search& search, const Folds& folds,
                   OutlineLimits limits) {
  if (auto own = search.own_outline(folds, limits)) return std::move(*own);
  return Outliner(index, search, folds, limits).build();
}

}  // namespace backtrack
