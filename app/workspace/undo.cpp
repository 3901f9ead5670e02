#include "app/workspace/undo.hpp"

namespace backtrack {

const UndoStack::Entry* UndoStack::observe(Snapshot now) {
  constexpr std::size_t most = 100;
  const Change change = seen_ ? change_between(*seen_, now) : Change::none;
  std::optional<Snapshot> before = std::exchange(seen_, std::move(now));
  if (change == Change::none) return nullptr;
  // Undoing an edit that was applied goes back to the instance, not to the editor.
  if (change == Change::instance && holds_alternative<OpenEdit>(before->activity))
    before->activity = {};
  done_.push_back({std::move(*before), change});
  if (done_.size() > most) done_.pop_front();
  undone_.clear();
  return &done_.back();
}

std::optional<UndoStack::Entry> UndoStack::shift(std::deque<Entry>& from, std::deque<Entry>& to) {
  if (from.empty() || !seen_) return std::nullopt;
  Entry entry = std::move(from.back());
  from.pop_back();
  to.push_back({*seen_, entry.change});
  return entry;
}

}  // namespace backtrack
