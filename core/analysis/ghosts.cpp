#include "core/analysis/ghosts.hpp"

#include <algorithm>
#include <ranges>

namespace backtrack {
namespace {

constexpr Step most_visited = 100'000;
/// The rule that keeps a conflict from being tried at all.
constexpr const char* look_ahead = "look-ahead";

struct Ghost {
  Step below = 0;  ///< The node or rejected candidate that it hangs from.
  Step when = 0;   ///< The step that made it a ghost.
  Step tried = 0;
  std::string rule;
};

struct Match {
  bool is_pruning = true;
  std::vector<Ghost> ghosts;
};

/// Explains why `lean` lacks the children of its twin that come after `previous`.
Ghost ghost_after(const TreeNode& lean, const TreeNode* previous, const SearchTraits& traits) {
  const auto name = [&](Reason reason) { return std::string(traits.describe(reason).name); };
  if (lean.cut_at) return {lean.entered, *lean.cut_at, 0, name(lean.cut_reason)};
  if (previous && previous->rejected()) {
    return {previous->entered, previous->entered, 0, name(previous->event.reason)};
  }
  if (previous && previous->is_innocent) return {lean.entered, *previous->last, 0, "backjump"};
  const Step last = lean.last.value_or(no_limit);
  if (previous && previous->last == lean.last) return {lean.entered, last, 0, "stopping"};
  return {lean.entered, last, 0, lean.solved_at ? "propagation" : look_ahead};
}

/// The leaner node's children must be some of the fuller one's, in the same order.
Match match_children(const TreeNode& lean, const TreeNode& full, const SearchTraits& traits) {
  Match match;
  const TreeNode* previous = nullptr;
  const auto save = [&](const Ghost& ghost, Step tried) {
    if (tried == 0) return;
    const auto same = std::ranges::find_if(match.ghosts, [&](const Ghost& other) {
      return other.below == ghost.below && other.rule == ghost.rule;
    });
    (same == match.ghosts.end() ? match.ghosts.emplace_back(ghost) : *same).tried += tried;
  };
  auto next = lean.children.begin();
  for (const TreeNode* twin : full.children) {
    if (next == lean.children.end()) {
      save(ghost_after(lean, previous, traits), twin->size.tried);
      continue;
    }
    if ((*next)->event.move != twin->event.move) {
      // A break or a cut drops all that are left. Only looking ahead drops some from the middle.
      match.is_pruning &= twin->event.reason == Reason::conflict;
      save({lean.entered, lean.last.value_or(no_limit), 0, look_ahead}, twin->size.tried);
      continue;
    }
    previous = *next++;
    if (previous->rejected()) save(ghost_after(lean, previous, traits), twin->size.tried - 1);
    match.is_pruning &= previous->rejected() || !twin->rejected();
  }
  match.is_pruning &= next == lean.children.end();
  return match;
}

TreeNode* scanned(TreeIndex& index, TreeNode* node) {
  return node && index.measure(*node) && index.scan(*node) ? node : nullptr;
}

TreeNode* entered_child(const TreeNode* parent, Move move) {
  if (!parent) return nullptr;
  const auto found = std::ranges::find_if(parent->children, [&](const TreeNode* child) {
    return child->event.move == move && !child->rejected();
  });
  return found == parent->children.end() ? nullptr : *found;
}

class Overlay {
 public:
  Overlay(Outline& outline, const Search& search, TreeIndex& own, TreeIndex& other,
          bool with_ghosts)
      : outline_(outline), search_(search), own_(own), other_(other), with_ghosts_(with_ghosts) {}

  void apply() {
    const Step iteration = search_.counts().of(EventKind::deepen);
    const TreeNode* root = own_.root(iteration);
    TreeNode* top = other_.root(iteration);
    if (!root || !top || root->label.edge != top->label.edge) {
      outline_.nodes.front().diverges = !own_.unfinished() && !other_.unfinished();
      return;
    }
    std::vector<TreeNode*> twins(outline_.nodes.size());
    twins.front() = follow_path(top, 0, outline_.nodes.front().row);
    for (int place = 0; place < std::ssize(twins); ++place) {
      if (!twins[place] || !visit(place, *twins[place])) continue;
      for (const int child : outline_.nodes[place].children) {
        const OutlineNode& node = outline_.nodes[child];
        if (node.id >= 0 && node.form != NodeForm::rejected)
          twins[child] = entered_child(
              follow_path(twins[place], outline_.nodes[place].row, node.row - 1), node.move);
      }
      count_earlier(place, *twins[place]);
    }
  }

 private:
  /// Goes down the other tree by the current path, over rows that the outline leaves out.
  TreeNode* follow_path(TreeNode* twin, int from, int to) {
    for (int depth = from + 1; depth <= to && twin; ++depth)
      twin = entered_child(scanned(other_, twin), search_.node_at(depth).move);
    return from < to ? scanned(other_, twin) : twin;
  }

  /// Returns whether the node's children are worth matching too.
  bool visit(int place, TreeNode& twin) {
    if (outline_.nodes[place].form == NodeForm::folded) {
      if (with_ghosts_)
        outline_.nodes[place].ghosts = twin.size.tried - outline_.nodes[place].size.tried;
      return false;
    }
    const TreeNode* node = scanned(own_, own_.node(outline_.nodes[place].id));
    if (!node || !scanned(other_, &twin)) return false;
    const Match match = match_children(*node, twin, search_.traits());
    outline_.nodes[place].diverges =
        !match.is_pruning && !match_children(twin, *node, search_.traits()).is_pruning;
    for (const Ghost& ghost : match.ghosts) {
      if (with_ghosts_ && match.is_pruning && ghost.when <= search_.step()) hang(ghost, place);
    }
    return true;
  }

  void hang(const Ghost& ghost, int place) {
    const std::vector<int>& children = outline_.nodes[place].children;
    const auto holder = std::ranges::find(children, ghost.below,
                                          [&](int child) { return outline_.nodes[child].id; });
    if (holder == children.end() && ghost.below != outline_.nodes[place].id)
      return;  // Among the earlier ones.
    const int parent = holder == children.end() ? place : *holder;
    outline_.nodes[parent].children.push_back(static_cast<int>(outline_.nodes.size()));
    outline_.nodes.push_back({.id = stand_in_id(ghost.below, NodeForm::ghost),
                              .parent = parent,
                              .row = outline_.nodes[parent].row + 1,
                              .form = NodeForm::ghost,
                              .label = {ghost.rule, ""},
                              .size = {.tried = ghost.tried}});
  }

  /// In a pruning, each of the merged earlier children has a twin.
  void count_earlier(int place, const TreeNode& twin) {
    const std::vector<int>& children = outline_.nodes[place].children;
    const TreeNode* node = own_.node(outline_.nodes[place].id);
    if (!with_ghosts_ || !node || children.empty() ||
        outline_.nodes[children[0]].form != NodeForm::earlier)
      return;
    OutlineNode& group = outline_.nodes[children[0]];
    Step left = group.size.tried;
    auto theirs = twin.children.begin();
    for (const TreeNode* child : node->children) {
      theirs = std::find_if(theirs, twin.children.end(), [&](const TreeNode* other) {
        return other->event.move == child->event.move;
      });
      if (left <= 0 || theirs == twin.children.end()) return;
      left -= child->size.tried;
      group.ghosts += (*theirs)->size.tried - child->size.tried;
    }
  }

  Outline& outline_;
  const Search& search_;
  TreeIndex& own_;
  TreeIndex& other_;
  bool with_ghosts_;
};

}  // namespace

bool GhostCounter::next_iteration() {
  const TreeNode* lean = lean_.root(iteration_);
  const TreeNode* full = full_.root(iteration_);
  if (lean_.unfinished() || full_.unfinished()) return false;
  if (lean && full && lean->label.edge == full->label.edge) {
    waiting_.emplace_back(lean->entered, full->entered);
    ++iteration_;
  } else {
    verdict_ = lean || full ? Verdict::reordering : Verdict::pruning;
  }
  return true;
}

void GhostCounter::visit(const TreeNode& lean, const TreeNode& full) {
  const Match match = match_children(lean, full, lean_.timeline().traits());
  if (!match.is_pruning) {
    verdict_ = Verdict::reordering;
    return;
  }
  for (const Ghost& ghost : match.ghosts) saved_[ghost.rule] += ghost.tried;
  auto twin = full.children.rbegin();
  for (const TreeNode* child : std::views::reverse(lean.children)) {
    while ((*twin)->event.move != child->event.move) ++twin;
    if (!child->rejected()) waiting_.emplace_back(child->entered, (*twin)->entered);
  }
  if (++visited_ == most_visited) verdict_ = Verdict::pruning_so_far;
}

GhostCounter::Verdict GhostCounter::advance(Deadline deadline) {
  while (verdict_ == Verdict::counting && !deadline.passed()) {
    lean_.begin(deadline);
    full_.begin(deadline);
    if (waiting_.empty()) {
      if (!next_iteration()) break;
      continue;
    }
    const TreeNode* lean = scanned(lean_, lean_.node(waiting_.back().first));
    const TreeNode* full = scanned(full_, full_.node(waiting_.back().second));
    if (!lean || !full) {
      if (deadline.passed()) break;
      // A cache filled up. It is cleared and the node tried again, unless that alone overflows it.
      if (!lean_.unfinished() && !full_.unfinished()) verdict_ = Verdict::pruning_so_far;
      continue;
    }
    waiting_.pop_back();
    visit(*lean, *full);
  }
  return verdict_;
}

void overlay(Outline& outline, const Search& search, TreeIndex& own, TreeIndex& other,
             bool with_ghosts) {
  Overlay(outline, search, own, other, with_ghosts).apply();
}

}  // namespace backtrack
