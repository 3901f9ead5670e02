#include "core/timeline/profile.hpp"

#include <algorithm>

#include "core/search/bits.hpp"

namespace backtrack {

Step Profile::last_node_of(std::size_t column) const {
  const WideBits share = static_cast<WideBits>(range_.size()) * (column + 1) / columns_.size();
  return range_.after + static_cast<Step>(share);
}

void Profile::sketch() {
  timeline_->with_marks([this](std::span<const Mark> marks) {
    const auto nodes_of = [](const Mark& mark) { return mark.checkpoint->counts().nodes(); };
    const auto first = std::ranges::upper_bound(marks, range_.after, {}, nodes_of);
    const auto solutions_before = [&](auto mark) {
      return mark == marks.begin() ? 0 : std::prev(mark)->checkpoint->counts().solutions();
    };
    auto mark = first;
    for (std::size_t i = 0; i < columns_.size() && mark != marks.end(); ++i) {
      // The stretch at `next` ends in a later column, which gets its solutions.
      const auto next = std::ranges::upper_bound(mark, marks.end(), last_node_of(i), {}, nodes_of);
      for (auto part = mark; part != next; ++part) columns_[i].rows.include(part->depths);
      if (next != marks.end()) columns_[i].rows.include(next->depths);
      columns_[i].has_solution = solutions_before(next) > solutions_before(mark);
      mark = next;
    }
    const bool fine_enough =
        2 * (mark - first) > std::ssize(columns_) && range_.size() > std::ssize(columns_);
    replayed_ = fine_enough ? columns_.size() : 0;
  });
}

bool Profile::reach(Step node) {
  const Step left = node - replay_->counts().nodes();
  if (left <= 0 || waits_at_) return true;
  const Step horizon = timeline_->horizon();
  const Step before = replay_->step();
  const Step batch = pacer_.batch();
  const auto began = Clock::now();
  // No node takes less than a step, so `advance` cannot overshoot; and only it can sprint.
  const Step asked = left > 200 ? std::min(left - 1, batch) : batch;
  replay_->limit_effort(brief_effort);
  if (left > 200) {
    replay_->advance(asked);
  } else if (replay_->advance_until({new_nodes, left}, asked)) {
    return true;
  }
  if (replay_->is_paused()) {
    // A long event that lies past the index is left to the indexer.
    if (replay_->step() >= horizon) waits_at_ = horizon;
    return waits_at_.has_value();
  }
  if (asked == batch) pacer_.adjust(Clock::now() - began, std::chrono::microseconds(100));
  return replay_->step() - before < asked;
}

void Profile::begin_column() {
  const Step node = (replayed_ == 0 ? range_.after : last_node_of(replayed_ - 1)) + 1;
  levels_.emplace(replay_->levels().begin(), replay_->levels().end());
  if (replay_->counts().nodes() == node) --(*levels_)[replay_->depth()];
  solutions_ = replay_->counts().solutions();
}

void Profile::update(NodeRange range, int width, Deadline deadline) {
  const auto count = static_cast<std::size_t>(std::clamp<Step>(range.size(), 0, width));
  if (range != range_ || count != columns_.size() ||
      (waits_at_ && *waits_at_ != timeline_->horizon())) {
    waits_at_.reset();
    range_ = range;
    columns_.assign(count, {});
    replay_.reset();
    levels_.reset();
    sketch();
  }
  while (unfinished() && !deadline.passed()) {
    if (!replay_) {
      replay_ = timeline_->fresh_search();
      replay_->restore(*timeline_->last(
          [this](const Checkpoint& at) { return at.counts().nodes() <= range_.after; }));
    }
    if (!levels_) {
      if (reach(range_.after + 1)) begin_column();
    } else if (reach(last_node_of(replayed_) + 1)) {
      const std::vector<Step> before = *std::exchange(levels_, std::nullopt);
      Column& column = columns_[replayed_++];
      column.has_solution = replay_->counts().solutions() > solutions_;
      begin_column();
      column.rows = depths_between(before, levels_.value_or(before));
    }
  }
  if (!unfinished()) replay_.reset();
}

bool seek_node(Cursor& cursor, Step node) {
  const Step guess = node - cursor.search().counts().roots();
  if (guess > 0) return cursor.seek_nth(new_nodes, guess);
  cursor.seek(0);
  return true;
}

}  // namespace backtrack
