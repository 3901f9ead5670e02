// The nodes that wait to be expanded. Best first and breadth first differ only in this queue.
#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "core/search/frontier/stored_tree.hpp"

namespace backtrack {

class OpenList {
 public:
  explicit OpenList(const FrontierPlan& plan)
      : traversal_(plan.traversal), line_(plan.picks.begin(), plan.picks.end()) {}

  void add(Rank rank) {
    ++size_;
    if (traversal_ == Traversal::breadth) line_.push_back(rank.node());
    if (traversal_ != Traversal::best) return;
    heap_.push_back(rank);
    std::ranges::push_heap(heap_, std::less());
  }
  /// -1 if there is none.
  int next() const {
    if (!heap_.empty()) return heap_.front().node();
    return line_.empty() ? -1 : line_.front();
  }
  [[gnu::flatten]] void pop() {
    --size_;
    if (heap_.empty()) return line_.pop_front();
    std::ranges::pop_heap(heap_, std::less());
    heap_.pop_back();
  }
  /// Says that no node will be added any more. One sort is then much quicker than all the pops.
  void close() {
    if (heap_.empty()) return;
    std::ranges::sort(heap_, [](const Rank& one, const Rank& other) { return other < one; });
    for (const Rank& rank : std::exchange(heap_, {})) line_.push_back(rank.node());
  }
  int size() const { return size_; }

 private:
  Traversal traversal_;
  std::vector<Rank> heap_;
  std::deque<int> line_;
  int size_ = 0;
};

}  // namespace backtrack
