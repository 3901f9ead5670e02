// Compares the trees of two runs, to show what a heuristic saved. The run that tried less is called
// lean, and the other full. Two nodes are twins if the same moves lead to them. A subtree that only
// the full run has is drawn in the lean run's tree as a ghost.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/replay/outliner.hpp"

namespace backtrack {

/// Walks the lean tree to see whether it is the full one with branches pruned, and to add up its
/// ghosts. Both runs must be completely indexed.
class GhostCounter : public Job {
 public:
  enum class Verdict : std::uint8_t {
    counting,
    pruning,
    pruning_so_far,  ///< The tree is too large to walk whole, but no part seen says otherwise.
    reordering,
  };

  GhostCounter(const Timeline& lean, const Timeline& full) : lean_(lean), full_(full) {}
  Verdict advance(Deadline deadline);
  Work work(Deadline deadline) override {
    return advance(deadline) == Verdict::counting ? Work::more : Work::done;
  }
  auto report() const { return std::pair(verdict_, saved_); }

  Verdict verdict() const { return verdict_; }
  /// The ghosts' `tried`, by the rule that cut them.
  const std::map<std::string, Step>& saved() const { return saved_; }

 private:
  /// Moves on to the next pair of roots. False if time is up.
  bool next_iteration();
  void visit(const TreeNode& lean, const TreeNode& full);

  TreeIndex lean_;
  TreeIndex full_;
  std::vector<std::pair<Step, Step>> waiting_;  ///< Twins, by the steps that made them.
  Step iteration_ = 0;
  Step visited_ = 0;
  Verdict verdict_ = Verdict::counting;
  std::map<std::string, Step> saved_;
};

/// Marks in `outline`, which shows `search`, where the other run goes another way; with
/// `with_ghosts`, also hangs a ghost below each prune that saved something.
void overlay(Outline& outline, const Search& search, TreeIndex& own, TreeIndex& other,
             bool with_ghosts);

}  // namespace backtrack
