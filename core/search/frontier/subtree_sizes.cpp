#include "core/search/frontier/subtree_sizes.hpp"

namespace backtrack {
namespace {

Subtree alone_at(const StoredTree& tree, int number, Step step) {
  const StoredNode& node = tree.node(number);
  const bool may_be_rejected = node.bound == worst_bound;
  return {may_be_rejected && tree.step(node.made).kind == EventKind::reject ? 0 : 1, 1,
          node.waits_at(step) ? 1 : 0};
}

void add_to(Subtree& whole, Subtree part, int sign = 1) {
  whole = {whole.nodes + sign * part.nodes, whole.tried + sign * part.tried,
           whole.waiting + sign * part.waiting};
}

}  // namespace

std::span<const Subtree> SubtreeSizes::at(const StoredTree& tree, Step step, Step made) {
  const bool is_near = step_ >= 0 && std::abs(step - step_) * 30 <= made;
  if (is_near) {
    subtrees_.resize(static_cast<std::size_t>(std::max(made, Step{std::ssize(subtrees_)})));
    while (step_ < step) count(tree, ++step_, 1);
    while (step_ > step) count(tree, step_--, -1);
  }
  subtrees_.resize(static_cast<std::size_t>(made));
  if (!is_near && step != step_) recount(tree, step);
  return subtrees_;
}

void SubtreeSizes::recount(const StoredTree& tree, Step step) {
  std::ranges::fill(subtrees_, Subtree());
  // A parent is older than its children.
  for (auto number = static_cast<int>(subtrees_.size()); number-- > 0;) {
    add_to(subtrees_[number], alone_at(tree, number, step));
    if (number > 0) add_to(subtrees_[tree.node(number).parent], subtrees_[number]);
  }
  step_ = step;
}

void SubtreeSizes::count(const StoredTree& tree, Step step, int sign) {
  const StoredStep& event = tree.step(step);
  const bool makes_node = tree.node(event.node).made == step;
  if (!makes_node && !event.takes_node()) return;
  const Subtree change = makes_node ? alone_at(tree, event.node, step) : Subtree{.waiting = -1};
  for (int above = event.node; above >= 0; above = tree.node(above).parent)
    add_to(subtrees_[above], change, sign);
}

}  // namespace backtrack
