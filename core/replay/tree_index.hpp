// A depth-first search keeps no tree. `TreeIndex` replays the run to make the nodes that a picture
// asks for, and caches them. One jump of the cursor skips a subtree, however large it is.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/replay/cursor.hpp"

namespace backtrack {

/// A node or a rejected candidate. The step that made it is its identity.
struct TreeNode {
  Step entered = 0;
  Event event;  ///< The one that made it.
  NodeLabel label;
  Size before;  ///< The run's counts just before it.

  std::optional<Step> last;  ///< Its last step, once that is known.
  Size size;                 ///< It is valid once `last` is set.

  // What a scan has seen of it, up to step `scanned`.
  Step scanned = 0;
  std::vector<TreeNode*> children;
  std::optional<Step> cut_at;
  std::optional<Step> solved_at;
  Reason cut_reason = Reason::none;
  bool is_innocent = false;  ///< A backjump left it, and the rest of its siblings untried.

  bool rejected() const { return event.kind == EventKind::reject; }
};

class TreeIndex {
 public:
  explicit TreeIndex(const Timeline& timeline) : cursor_(timeline) {}

  /// Allows as much time for replay as is left until `deadline`. Once that is used up, whatever is
  /// not cached is reported as missing. Only this and `renumber` may invalidate nodes.
  void begin(Deadline deadline);
  void renumber(Numbering numbering) {
    cursor_.renumber(numbering);
    nodes_.clear();
  }
  /// Whether this slice ran out of time, so that another would get further.
  bool unfinished() const { return unfinished_; }

  /// The node that step `entered` made, which must be 0, a guess, a rejection or a deepening.
  TreeNode* node(Step entered);
  /// The root of iteration `ordinal`, from 0; null if the index has none.
  TreeNode* root(Step ordinal);
  /// Finds where the node ends. False if that is past the index, or time is up.
  bool measure(TreeNode& node);
  /// Lists the node's children that are made by step `until`, and measures them, except for the
  /// one that step `open_child` made. False if time is up.
  bool scan(TreeNode& node, Step until = no_limit, Step open_child = -1);

  const Timeline& timeline() const { return cursor_.timeline(); }

 private:
  bool may_work();
  /// Records the node that the cursor's event made.
  TreeNode& record();

  Cursor cursor_;
  std::map<Step, TreeNode> nodes_;
  std::map<Step, Step> roots_;  ///< From ordinal to step.
  Clock::duration budget_ = Clock::duration::max();
  Clock::time_point work_began_;
  bool unfinished_ = false;
  bool overflowed_ = false;
  bool has_worked_ = false;
};

}  // namespace backtrack
