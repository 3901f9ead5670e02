// The tree of a search with a frontier, and the steps that made it. Such a search jumps about, so
// no path could bring it back to a step: it is stored once, and all who look at the run share it.
#pragma once

#include <atomic>
#include <climits>
#include <memory>
#include <mutex>
#include <optional>

#include "core/search/bound.hpp"
#include "core/search/frontier/append_only_vector.hpp"

namespace backtrack {

/// Past either of these, the search stops.
struct FrontierCap {
  int waiting = 1'000'000;
  int tried = 5'000'000;
};

/// A node or a rejected candidate. They are numbered in the order made, from 0 for the root.
class StoredNode {
 public:
  StoredNode(Bound value, int above, int row, int step)
      : bound(value), parent(above), depth(row), made(step) {}
  StoredNode(const StoredNode& other)
      : StoredNode(other.bound, other.parent, other.depth, other.made) {}

  Bound bound;
  int parent;
  int depth;
  int made;  ///< The step that made it.

  /// The step that takes it off the frontier. It is 0 if the node never waits, and `INT_MAX` until
  /// then.
  int left() const { return left_.load(std::memory_order_relaxed); }
  void set_left(int step) { left_.store(step, std::memory_order_relaxed); }
  bool waits_at(Step step) const { return made <= step && step < left(); }

 private:
  std::atomic<int> left_ = 0;
};

struct StoredStep {
  int node = 0;
  Move move;
  EventKind kind = EventKind::start;
  Reason reason = Reason::none;
  int next = -1;  ///< Where a node leaves the frontier: the one behind it, if there is one.

  bool takes_node() const { return kind == EventKind::expand || reason == Reason::overtaken; }
};

/// A node's place in the queue of best-first search. The greatest goes first.
struct Rank {
  Bound bound;
  int depth = 0;
  int seniority = 0;

  /// It has no branches, since ties are common and a processor cannot predict them.
  [[gnu::always_inline]] bool operator<(const Rank& other) const {
    const auto carry = [](auto ours, auto theirs, int below) {
      return static_cast<int>(ours < theirs) | (static_cast<int>(ours == theirs) & below);
    };
    const int by_age = static_cast<int>(seniority < other.seniority);
    return carry(bound.whole, other.bound.whole,
                 carry(bound.fraction, other.bound.fraction, carry(depth, other.depth, by_age))) !=
           0;
  }
  bool operator>(const Rank& other) const { return other < *this; }

  int node() const { return -seniority; }
};

/// The best solution so far. Before there is one, only the value to beat.
struct Incumbent {
  Bound value;
  int node = -1;
  int step = 0;
};

struct FrontierPlan {
  Traversal traversal = Traversal::best;
  std::vector<int> picks = {};  ///< The nodes to take, if that is done by hand.
  FrontierCap cap = {};
};

class StoredTree {
 public:
  virtual ~StoredTree() = default;
  /// The same question, searched another way.
  virtual std::shared_ptr<StoredTree> anew(FrontierPlan other) const = 0;

  /// Searches on, if need be. False if the run ends before that step.
  bool reach(Step step) {
    if (step < steps_ready_.load(std::memory_order_acquire)) return true;
    const std::scoped_lock lock(growing_);
    while (step >= steps_.size() && grow()) {
    }
    steps_ready_.store(steps_.size(), std::memory_order_release);
    return step < steps_.size();
  }

  // These may only be asked about steps that have been reached.

  const StoredNode& node(int number) const { return nodes_[number]; }
  const StoredStep& step(Step step) const { return steps_[static_cast<int>(step)]; }
  /// After so many solutions.
  const Incumbent& best(Step solutions) const { return bests_[static_cast<int>(solutions)]; }
  Rank rank(int number) const {
    if (plan.traversal == Traversal::breadth) return {.bound = {}, .seniority = -number};
    return {node(number).bound, node(number).depth, -number};
  }

  const FrontierPlan plan;
  const Objective objective;

 protected:
  StoredTree(FrontierPlan how, Objective what) : plan(std::move(how)), objective(what) {}

  /// Takes one node off the frontier and deals with it, or returns false.
  virtual bool grow() = 0;

  AppendOnlyVector<StoredNode> nodes_;
  AppendOnlyVector<StoredStep> steps_;
  AppendOnlyVector<Incumbent> bests_;

 private:
  std::mutex growing_;
  std::atomic<int> steps_ready_ = 0;
};

}  // namespace backtrack
