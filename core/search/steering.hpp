// The two ways to take a search off its own course. After either, only `Search::restore` leads back
// into its run.
#pragma once

#include <vector>

#include "core/search/rules.hpp"

namespace backtrack {

/// Walks down the tree along any branch. Knuth's estimate does so at random.
class TreeWalker {
 public:
  virtual ~TreeWalker() = default;
  /// Makes the forced moves of a node just entered, and lists the guesses that could follow.
  virtual void list_children(std::vector<Move>& children) = 0;
  virtual void descend(Move child) = 0;
};

/// Lets a student, or a student's trace, decide each event. The rules only say what is possible.
class Steering : public TreeWalker {
 public:
  /// Makes the event happen, whatever the rules would have done. A move must be legal to be played.
  virtual void apply(const Event& event) = 0;
  /// What the rules would find on looking at the current node.
  virtual NodeStatus examine() const = 0;
  /// Why the child that has just returned makes its siblings needless, or `none`.
  virtual Reason cut_after_child() const = 0;
  virtual bool can_deepen() const = 0;
  /// Empty if the problem takes its variables in a fixed order.
  virtual std::vector<int> open_variables() const = 0;
  /// All candidates of an open variable. For any other `var`, those that the node has yet to try.
  virtual std::vector<Candidate> candidates(int var) const = 0;
};

}  // namespace backtrack
