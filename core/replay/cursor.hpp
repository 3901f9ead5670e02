// A cursor is a place in a run. It moves to any indexed step by restoring a checkpoint and
// replaying.
#pragma once

#include <deque>
#include <memory>

#include "core/replay/timeline.hpp"

namespace backtrack {

/// A move that finds no target returns false and stays put.
class Cursor {
 public:
  /// The timeline must outlive the cursor.
  explicit Cursor(const Timeline& timeline);

  const Search& search() const { return *search_; }
  const Timeline& timeline() const { return *timeline_; }
  Step step() const { return search_->step(); }
  void renumber(Numbering numbering) { search_->renumber(numbering); }

  /// Goes to `step`, or as near to it as the index reaches.
  void seek(Step step);
  /// Goes to the run's `ordinal`th event of these kinds, counting from 1.
  bool seek_nth(Kinds kinds, Step ordinal);
  bool next(Kinds kinds, Step times = 1);
  bool previous(Kinds kinds, Step times = 1);

  /// Goes to the `unchoose` that leaves the node that step `entered` opened at `depth`; for a
  /// root, to the `deepen` after it. If the index holds none, goes to its end and returns false.
  bool leave(int depth, Step entered);

 private:
  /// Restores `checkpoint`, unless replaying from here to `step` is shorter.
  void start_from(const Checkpoint& checkpoint, Step step);

  const Timeline* timeline_;
  std::unique_ptr<Search> search_;
  /// It saves checkpoints of its own on the way to a target, since the next seek is usually near.
  std::deque<std::shared_ptr<const Checkpoint>> recent_;
};

}  // namespace backtrack
