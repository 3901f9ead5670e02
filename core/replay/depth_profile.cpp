#include "core/replay/depth_profile.hpp"

#include <algorithm>

#include "core/search/bits.hpp"

namespace backtrack {

Step DepthProfile::end_of(std::size_t column) const {
  const WideBits share = static_cast<WideBits>(range_.size()) * (column + 1) / columns_.size();
  return range_.after + static_cast<Step>(share);
}

void DepthProfile::update(StepRange range, int width, Deadline deadline) {
  const auto count =
      static_cast<std::size_t>(std::clamp<Step>(range.size(), 0, std::max(width, 0)));
  const Step horizon = cursor_.timeline().horizon();
  if (range != range_ || count != columns_.size() || waits_at_.value_or(horizon) != horizon) {
    range_ = range;
    columns_.assign(count, {});
    replay_.reset();
    begun_ = {};
    levels_.reset();
    waits_at_.reset();
    cursor_.timeline().with_marks([this](std::span<const Mark> marks) { sketch_from(marks); });
  }
  while (unfinished() && !deadline.passed())
    across_ == Across::steps ? replay_steps() : replay_nodes();
  if (!unfinished()) replay_.reset();
}

void DepthProfile::sketch_from(std::span<const Mark> marks) {
  const bool by_step = across_ == Across::steps;
  const auto place_of = [=](const Mark& mark) {
    return by_step ? mark.checkpoint->step() : mark.checkpoint->counts().nodes();
  };
  const auto rows_of = [=](const Mark& mark) { return by_step ? mark.rows : mark.depths; };
  const auto solutions_before = [&](auto mark) {
    return mark == marks.begin() ? 0 : std::prev(mark)->checkpoint->counts().solutions();
  };
  const auto first = std::ranges::upper_bound(marks, range_.after, {}, place_of);
  auto mark = first;
  for (std::size_t i = 0; i < columns_.size() && mark != marks.end(); ++i) {
    // The stretch at `next` ends in a later column, which gets its solutions.
    const auto next = std::ranges::upper_bound(mark, marks.end(), end_of(i), {}, place_of);
    for (auto part = mark; part != next; ++part) columns_[i].rows.include(rows_of(*part));
    if (next != marks.end() && (next == mark || place_of(*std::prev(next)) < end_of(i)))
      columns_[i].rows.include(rows_of(*next));
    columns_[i].has_solution = solutions_before(next) > solutions_before(mark);
    mark = next;
  }
  const auto wanted = std::ssize(columns_);
  const bool is_fine_enough = (mark - first) * (by_step ? 1 : 2) > wanted && range_.size() > wanted;
  replayed_ = is_fine_enough ? columns_.size() : 0;
}

void DepthProfile::replay_steps() {
  if (!replay_) {
    cursor_.seek(range_.after);
    replay_ = cursor_.search().clone();
  }
  const Step horizon = cursor_.timeline().horizon();
  const Step solutions = replay_->counts().solutions();
  const Step last = end_of(replayed_);
  replay_->limit_effort(brief_effort);
  replay_->advance_and_record(last - replay_->step(), begun_.rows, {});
  begun_.has_solution |= replay_->counts().solutions() > solutions;
  begun_.last_kind = replay_->event().kind;
  if (!replay_->is_paused() || replay_->step() == last) {
    columns_[replayed_++] = std::exchange(begun_, {});
  } else if (replay_->step() >= horizon) {
    waits_at_ = horizon;
    replayed_ = columns_.size();
  }
}

/// The depths of a column's nodes are the levels that grew in it, so no single event is looked at.
void DepthProfile::replay_nodes() {
  if (!replay_) {
    replay_ = cursor_.timeline().fresh_search();
    replay_->restore(*cursor_.timeline().last(
        [this](const Checkpoint& at) { return at.counts().nodes() <= range_.after; }));
  }
  const Step next_node = (levels_ ? end_of(replayed_) : range_.after) + 1;
  if (!reach(next_node)) return;
  const std::optional<std::vector<Step>> levels = std::move(levels_);
  const Step solutions = solutions_;
  begin_column_at(next_node);
  if (levels && levels_)
    columns_[replayed_++] = {depths_between(*levels, *levels_), solutions_ > solutions};
}

bool DepthProfile::reach(Step node) {
  const Step left = node - replay_->counts().nodes();
  if (left <= 0 || waits_at_) return true;
  const Step horizon = cursor_.timeline().horizon();
  const Step before = replay_->step();
  const Step batch = pacer_.batch();
  const auto began = Clock::now();
  // No node takes less than a step, so `advance` cannot overshoot. Only it takes the fast path.
  const Step asked = left > 200 ? std::min(left - 1, batch) : batch;
  replay_->limit_effort(brief_effort);
  if (left > 200) {
    replay_->advance(asked);
  } else if (replay_->advance_until({new_nodes, left}, asked)) {
    return true;
  }
  if (replay_->is_paused()) {
    if (replay_->step() >= horizon) waits_at_ = horizon;
    return waits_at_.has_value();
  }
  if (asked == batch) pacer_.adjust(Clock::now() - began, std::chrono::microseconds(100));
  return replay_->step() - before < asked;
}

void DepthProfile::begin_column_at(Step node) {
  levels_.emplace(replay_->levels().begin(), replay_->levels().end());
  if (replay_->counts().nodes() == node) --(*levels_)[replay_->depth()];
  solutions_ = replay_->counts().solutions();
}

bool seek_node(Cursor& cursor, Step node) {
  const Step guess = node - cursor.search().counts().roots();
  if (guess > 0) return cursor.seek_nth(new_nodes, guess);
  cursor.seek(0);
  return true;
}

}  // namespace backtrack
