#include "core/replay/timeline.hpp"

#include <algorithm>

namespace backtrack {

RowRange depths_between(std::span<const Step> before, std::span<const Step> after) {
  RowRange depths;
  for (int depth = 0; depth < std::ssize(after); ++depth) {
    if (after[depth] > (depth < std::ssize(before) ? before[depth] : 0))
      depths.include({depth, depth});
  }
  return depths;
}

Timeline::Timeline(const Search& start, IndexPolicy policy, Scheduler scheduler)
    : start_(start.clone()),
      scheduler_(std::move(scheduler)),
      policy_(policy),
      ahead_(start.clone()),
      live_heat_(static_cast<std::size_t>(start.traits().sites)),
      marks_{{start.save(), {0, 0}, {0, 0}}},
      heat_(live_heat_) {
  // Counted in batches too, so that a short run is complete at once even on a busy machine.
  for (int batch = 0; batch < 10 && policy_.head_start > Seconds(); ++batch) {
    if (!index_batch()) return;
  }
  indexer_.emplace(scheduler_, static_cast<Job&>(*this), policy_.head_start);
}

Progress Timeline::progress() const {
  const std::scoped_lock lock(mutex_);
  return progress_;
}

Step Timeline::horizon() const {
  const std::scoped_lock lock(mutex_);
  return progress_.steps;
}

std::vector<Step> Timeline::heat() const {
  const std::scoped_lock lock(mutex_);
  return heat_;
}

std::shared_ptr<const Checkpoint> Timeline::last(
    const std::function<bool(const Checkpoint&)>& early_enough) const {
  const std::scoped_lock lock(mutex_);
  const auto too_late =
      std::partition_point(marks_.begin() + 1, marks_.end(),
                           [&](const Mark& mark) { return early_enough(*mark.checkpoint); });
  return std::prev(too_late)->checkpoint;
}

void Timeline::with_marks(const std::function<void(std::span<const Mark>)>& visit) const {
  const std::scoped_lock lock(mutex_);
  visit(marks_);
}

void Timeline::stop() {
  indexer_.reset();
  publish_heat();
  const std::scoped_lock lock(mutex_);
  if (progress_.state == IndexState::running) progress_.state = IndexState::stopped;
}

void Timeline::resume() {
  const IndexState state = progress().state;
  if (state == IndexState::running || state == IndexState::complete) return;
  indexer_.reset();
  if (state == IndexState::full) policy_.widest_spacing *= 2;
  {
    const std::scoped_lock lock(mutex_);
    progress_.state = IndexState::running;
  }
  indexer_.emplace(scheduler_, static_cast<Job&>(*this));
}

void Timeline::wait() {
  if (indexer_) indexer_->wait();
}

Work Timeline::work(Deadline deadline) {
  while (index_batch()) {
    if (deadline.passed()) return Work::more;
  }
  return Work::done;
}

bool Timeline::index_batch() {
  const Step batch = policy_.fixed_spacing > 0 ? policy_.fixed_spacing : pacer_.batch();
  const std::vector<Step> levels(ahead_->levels().begin(), ahead_->levels().end());
  const auto began = Clock::now();
  RowRange rows;
  if (policy_.fixed_spacing == 0) ahead_->limit_effort(Pacer::effort_for(policy_.spacing));
  const Step emitted = ahead_->advance_and_record(batch, rows, live_heat_);
  const auto ended = Clock::now();
  const bool is_paused = ahead_->is_paused();
  if (!is_paused) pacer_.adjust(ended - began, policy_.spacing);

  auto checkpoint = emitted > 0 ? ahead_->save() : nullptr;
  IndexState state = emitted < batch && !is_paused ? IndexState::complete : IndexState::running;
  const bool over_budget = progress_.bytes > policy_.budget_bytes;
  if (over_budget && state == IndexState::running && 2 * policy_.spacing > policy_.widest_spacing) {
    state = IndexState::full;
  }
  if (state != IndexState::running || ended - heat_published_ > std::chrono::milliseconds(100)) {
    publish_heat();
  }

  std::vector<Mark> dropped;  // Freed after the lock is released.
  const std::scoped_lock lock(mutex_);
  if (checkpoint) {
    progress_.bytes += checkpoint->bytes();
    marks_.push_back({std::move(checkpoint), rows, depths_between(levels, ahead_->levels())});
  }
  if (over_budget && state == IndexState::running) {
    dropped = marks_;
    thin();
  }
  progress_.state = state;
  progress_.is_out_of_room =
      state == IndexState::complete && ahead_->narrator().conclusion().is_out_of_room;
  progress_.counts = ahead_->counts();
  progress_.steps = ahead_->step();
  progress_.deepest_row = std::max(progress_.deepest_row, rows.deepest);
  progress_.elapsed += ended - began;
  return state == IndexState::running;
}

void Timeline::publish_heat() {
  heat_published_ = Clock::now();
  const std::scoped_lock lock(mutex_);
  heat_ = live_heat_;
}

/// Drops every second checkpoint, but never the first or the last.
void Timeline::thin() {
  std::size_t kept = 1;
  progress_.bytes = 0;
  for (std::size_t i = 1; i < marks_.size(); ++i) {
    if (i % 2 == 1 && i + 1 < marks_.size()) {
      marks_[i + 1].rows.include(marks_[i].rows);
      marks_[i + 1].depths.include(marks_[i].depths);
    } else {
      progress_.bytes += marks_[i].checkpoint->bytes();
      marks_[kept++] = marks_[i];
    }
  }
  marks_.resize(kept);
  policy_.spacing *= 2;
  policy_.fixed_spacing *= 2;
}

}  // namespace backtrack
