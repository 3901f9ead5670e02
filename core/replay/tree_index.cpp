#include "core/replay/tree_index.hpp"

#include <utility>

namespace backtrack {
namespace {

/// About 10 MB; far more than any one picture needs.
constexpr std::size_t most_nodes = 30'000;

Size size_so_far(const Counts& counts) {
  return {counts.nodes(), counts.tried(), counts.solutions()};
}

}  // namespace

void TreeIndex::begin(Deadline deadline) {
  budget_ = deadline.left();
  // A full cache is emptied. If it fills again before the picture is finished, that picture is too
  // large. `may_work` then leaves it incomplete, so that it is not begun again forever.
  if (nodes_.size() >= most_nodes) {
    nodes_.clear();
    overflowed_ = true;
  } else if (!unfinished_) {
    overflowed_ = false;
  }
  unfinished_ = false;
  has_worked_ = false;
}

bool TreeIndex::may_work() {
  const bool full = nodes_.size() >= most_nodes;
  // The time runs from the first piece of work, however long the cached part took to draw. So even
  // on a slow machine each slice gets further.
  const bool is_first = !std::exchange(has_worked_, true);
  if (is_first) work_began_ = Clock::now();
  if (!full && (is_first || Clock::now() - work_began_ < budget_)) return true;
  unfinished_ = !(full && overflowed_);
  return false;
}

TreeNode& TreeIndex::record() {
  const Search& search = cursor_.search();
  const auto [place, is_new] = nodes_.try_emplace(search.step());
  TreeNode& node = place->second;
  if (!is_new) return node;

  node.entered = node.scanned = search.step();
  node.event = search.event();
  node.label = search.narrator().label();
  node.before = size_so_far(search.counts());
  // The root counts once, in the first iteration.
  const bool counted = node.event.kind != EventKind::deepen && search.counts().nodes() > 0;
  node.before.tried -= counted ? 1 : 0;
  node.before.nodes -= counted && !node.rejected() ? 1 : 0;
  if (node.rejected()) {
    node.last = node.entered;
    node.size = {.tried = 1};
  }
  return node;
}

TreeNode* TreeIndex::node(Step entered) {
  if (const auto known = nodes_.find(entered); known != nodes_.end()) return &known->second;
  if (!may_work()) return nullptr;
  cursor_.seek(entered);
  return &record();
}

TreeNode* TreeIndex::root(Step ordinal) {
  if (ordinal == 0) return node(0);
  if (const auto known = roots_.find(ordinal); known != roots_.end()) return node(known->second);
  // Every picture asks for one root too many. That must not count as work, since a slow machine may
  // have time for only one piece.
  if (ordinal > timeline().progress().counts.of(EventKind::deepen)) return nullptr;
  if (!may_work() || !cursor_.seek_nth({EventKind::deepen}, ordinal)) return nullptr;
  roots_[ordinal] = cursor_.step();
  return &record();
}

bool TreeIndex::measure(TreeNode& node) {
  if (node.last) return true;
  const bool complete = timeline().progress().complete();
  const auto newest = timeline().last([](const Checkpoint&) { return true; });
  if (!complete && newest->is_inside(node.event.depth, node.entered)) return false;
  if (!may_work()) return false;
  const bool left = cursor_.leave(node.event.depth, node.entered);
  // The nodes on the path to a first solution are never left: they end with the run.
  if (!left && !complete) return false;
  const bool deepened = left && node.event.depth == 0;
  node.last = cursor_.step() - (deepened ? 1 : 0);
  node.is_innocent = left && cursor_.search().event().reason == Reason::innocent;
  const Size after = size_so_far(cursor_.search().counts());
  node.size = {after.nodes - node.before.nodes, after.tried - node.before.tried,
               after.solutions - node.before.solutions};
  return true;
}

bool TreeIndex::scan(TreeNode& node, Step until, Step open_child) {
  until = std::min(until, timeline().horizon());
  while (node.scanned < std::min(until, node.last.value_or(no_limit))) {
    if (!node.children.empty() && node.children.back()->entered == node.scanned &&
        !node.children.back()->rejected()) {
      TreeNode& child = *node.children.back();
      if (child.entered == open_child) return true;
      if (!measure(child)) return !unfinished_;
      node.scanned = child.last.value_or(node.scanned);
      continue;
    }
    if (!may_work()) return false;
    cursor_.seek(node.scanned + 1);
    const Event& event = cursor_.search().event();
    if (event.kind == EventKind::unchoose || event.kind == EventKind::deepen) {
      if (!measure(node)) return false;
      node.scanned = node.last.value_or(node.scanned);  // Or each picture would scan it again.
      return true;
    }
    node.scanned = cursor_.step();
    if (event.kind == EventKind::choose || event.kind == EventKind::reject) {
      node.children.push_back(&record());
    } else if (event.kind == EventKind::solution) {
      node.solved_at = node.scanned;
      node.label.note = cursor_.search().narrator().label().note;
    } else if (event.kind == EventKind::cut) {
      node.cut_at = node.scanned;
      node.cut_reason = event.reason;
      node.label.note = cursor_.search().narrator().label().note;
    }
  }
  return true;
}

}  // namespace backtrack
