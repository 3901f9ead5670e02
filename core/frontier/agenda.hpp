#pragma once

#include <deque>
#include <queue>

#include "core/frontier/stored_tree.hpp"

namespace backtrack {

/// The nodes that wait to be expanded. The kind of queue is all that the searches differ in.
class Agenda {
 public:
  explicit Agenda(const FrontierPlan& plan)
      : traversal_(plan.traversal), line_(plan.picks.begin(), plan.picks.end()) {}

  void add(Rank rank) {
    ++size_;
    if (traversal_ == Traversal::best) heap_.push(rank);
    if (traversal_ == Traversal::breadth) line_.push_back(rank.node());
  }
  /// -1 if there is none.
  [[nodiscard]] int next() const {
    if (traversal_ == Traversal::best) return heap_.empty() ? -1 : heap_.top().node();
    return line_.empty() ? -1 : line_.front();
  }
  void pop() {
    --size_;
    traversal_ == Traversal::best ? heap_.pop() : line_.pop_front();
  }
  [[nodiscard]] int size() const { return size_; }

 private:
  Traversal traversal_;
  std::priority_queue<Rank> heap_;
  std::deque<int> line_;
  int size_ = 0;
};

}  // namespace backtrack
