// The size of every subtree of a stored tree, at one step.
#pragma once

#include <span>
#include <vector>

#include "core/search/frontier/stored_tree.hpp"

namespace backtrack {

/// Each count includes the root.
struct Subtree {
  int nodes = 0;
  int tried = 0;
  int waiting = 0;

  bool operator==(const Subtree&) const = default;
};

class SubtreeSizes {
 public:
  /// `made` nodes exist at that step. For a step near the one before, only the changes are counted.
  std::span<const Subtree> at(const StoredTree& tree, Step step, Step made);

 private:
  void recount(const StoredTree& tree, Step step);
  /// Plays a step, or with a `sign` of -1 takes it back.
  void count(const StoredTree& tree, Step step, int sign);

  std::vector<Subtree> subtrees_;
  Step step_ = -1;
};

}  // namespace backtrack
