// Branch and bound with a frontier, on the same rules as the depth-first engine. `grow` is one turn
// of the textbook's loop.
#pragma once

#include <ranges>

#include "core/search/frontier/frontier_search.hpp"
#include "core/search/frontier/open_list.hpp"

namespace backtrack {

template <Bounded Rules>
class FrontierEngine final : public StoredTree {
 public:
  FrontierEngine(const Rules& rules, FrontierPlan how)
      : StoredTree(std::move(how), rules.objective()),
        initial_(rules),
        rules_(rules),
        frontier_(plan) {
    bests_.add({rules_.to_beat()});
    judge(make(-1, {}, EventKind::start));
  }

  std::shared_ptr<StoredTree> anew(FrontierPlan other) const override {
    return std::make_shared<FrontierEngine>(initial_, std::move(other));
  }

 private:
  bool grow() override {
    const int parent = frontier_.next();
    if (parent < 0 || frontier_.size() > plan.cap.waiting || nodes_.size() > plan.cap.tried)
      return false;
    frontier_.pop();
    nodes_[parent].set_left(steps_.size());
    // The node behind it is likely to be next, and is far away in memory. A student's next pick
    // may be a node that is yet to be made.
    const int behind = frontier_.next();
    const bool prefetches = behind > 0 && behind < nodes_.size();
    if (prefetches) __builtin_prefetch(&node(behind));

    // The best may have improved while the node waited.
    if (plan.traversal != Traversal::breadth && rules_.cuts_by_best() &&
        node(parent).bound <= rules_.to_beat()) {
      frontier_.close();  // Best first, no node behind it can be better.
      steps_.add({parent, {}, EventKind::cut, Reason::overtaken, behind});
      return true;
    }
    steps_.add({parent, move_into(parent), EventKind::expand, Reason::none, behind});
    go_to(parent);
    if (prefetches) {
      __builtin_prefetch(&step(node(behind).made));
      __builtin_prefetch(&node(node(behind).parent));
    }
    for (auto choices = rules_.branch(); !choices.empty();) {
      const auto [move, objection] = rules_.next(choices);
      if (objection != Reason::none) {
        make(parent, move, EventKind::reject, objection);
        continue;
      }
      rules_.play(move);
      judge(make(parent, move, EventKind::open));
      rules_.undo(move);
    }
    return true;
  }

  int make(int parent, Move move, EventKind kind, Reason why = Reason::none) {
    const int child = nodes_.size();
    nodes_.add({kind == EventKind::reject ? worst_bound : rules_.bound(), parent,
                parent < 0 ? 0 : node(parent).depth + 1, steps_.size()});
    steps_.add({child, move, kind, why});
    return child;
  }

  /// A new node is a solution, or is cut, or else joins the frontier.
  void judge(int child) {
    const NodeStatus found = examine(child);
    switch (found.kind) {
      case NodeStatus::Kind::branch:
        nodes_[child].set_left(INT_MAX);
        frontier_.add(rank(child));
        break;
      case NodeStatus::Kind::forced:
        steps_.add({child, found.move, EventKind::forced, found.reason});
        rules_.play(found.move);
        judge(child);
        rules_.undo(found.move);
        break;
      case NodeStatus::Kind::solution:
      case NodeStatus::Kind::improvement:
        bests_.add({rules_.to_beat(), child, steps_.size()});
        steps_.add({child, {}, EventKind::solution});
        if (found.is_deduction()) judge(child);
        break;
      case NodeStatus::Kind::cut:
        steps_.add({child, found.move, EventKind::cut, found.reason});
        break;
      default:  // Complete, and no better.
        if (rules_.cuts_by_best()) steps_.add({child, {}, EventKind::cut, Reason::bound});
    }
  }

  NodeStatus examine([[maybe_unused]] int child) {
    if constexpr (requires { rules_.examine_given(Bound{}); }) {
      if (rules_.cuts_by_best()) return rules_.examine_given(node(child).bound);
    }
    return rules_.examine();
  }

  /// Undoes the moves up to the ancestor that the two nodes share, and plays those down from it.
  void go_to(int target) {
    way_down_.clear();
    for (int other = target; current_ != other;) {
      if (current_ > other) {  // A parent is older than its children.
        rules_.undo(move_into(current_));
        current_ = node(current_).parent;
      } else {
        way_down_.push_back(move_into(other));
        other = node(other).parent;
      }
    }
    for (const Move move : way_down_ | std::views::reverse) rules_.play(move);
    current_ = target;
  }

  Move move_into(int number) const { return step(node(number).made).move; }

  const Rules initial_;
  Rules rules_;
  int current_ = 0;  ///< The node that the rules stand at.
  OpenList frontier_;
  std::vector<Move> way_down_;
};

/// `depth_first` is the ordinary search of these rules, at step 0.
template <Bounded Rules>
std::unique_ptr<Search> traverse(std::unique_ptr<Search> depth_first, Traversal traversal) {
  if (traversal == Traversal::depth) return depth_first;
  auto tree = std::make_shared<FrontierEngine<Rules>>(*depth_first->rules_as<Rules>(),
                                                      FrontierPlan{traversal});
  return std::make_unique<FrontierSearch>(std::move(tree), std::move(depth_first));
}

}  // namespace backtrack
