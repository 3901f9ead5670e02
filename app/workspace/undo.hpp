// Undo and redo for the workspace. It compares snapshots, so no command has to announce itself.
#pragma once

#include "app/workspace/snapshot.hpp"

namespace backtrack {

class UndoStack {
 public:
  struct Entry {
    Snapshot state;
    Change change;
  };

  /// If `now` differs from the last state seen by a change that can be undone, this pushes that
  /// state and returns it.
  const Entry* observe(Snapshot now);
  /// Takes `now` as the last state seen, and pushes nothing. Call it after an undo.
  void accept(Snapshot now) { seen_ = std::move(now); }

  /// What `undo` would give, or null.
  const Entry* latest() const { return done_.empty() ? nullptr : &done_.back(); }
  // These give the state to go to; empty if there is none.
  std::optional<Entry> undo() { return shift(done_, undone_); }
  std::optional<Entry> redo() { return shift(undone_, done_); }

 private:
  std::optional<Entry> shift(std::deque<Entry>& from, std::deque<Entry>& to);

  std::optional<Snapshot> seen_;
  std::deque<Entry> done_;
  std::deque<Entry> undone_;
};

}  // namespace backtrack
