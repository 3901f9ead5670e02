#include "app/session/undo.hpp"

namespace backtrack {

void UndoStack::observe(Snapshot now) {
  constexpr std::size_t most = 100;
  if (const Change change = seen_ ? change_between(*seen_, now) : Change::none;
      seen_ && change != Change::none) {
    // Undoing an edit that was applied goes back to the instance, not to the editor.
    if (change == Change::instance && holds_alternative<OpenEdit>(seen_->activity))
      seen_->activity = {};
    done_.push_back({std::move(*seen_), change});
    if (done_.size() > most) done_.pop_front();
    undone_.clear();
  }
  seen_ = std::move(now);
}

std::optional<UndoStack::Entry> UndoStack::shift(std::deque<Entry>& from, std::deque<Entry>& to) {
  if (from.empty() || !seen_) return std::nullopt;
  Entry entry = std::move(from.back());
  from.pop_back();
  to.push_back({*seen_, entry.change});
  return entry;
}

}  // namespace backtrack
