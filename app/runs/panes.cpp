#include "app/runs/panes.hpp"

#include <algorithm>
#include <numeric>

namespace backtrack {

Arrangement side_by_side(const std::vector<Setup>& setups) {
  // Of the three opening panes, the second has the longest run.
  Arrangement arrangement{.panes = {}, .focus = setups.size() > 1 ? 1U : 0U};
  for (const Setup& setup : setups) arrangement.panes.push_back({setup});
  return arrangement;
}

Panes::Panes(const Arrangement& arrangement, Scheduler scheduler)
    : scheduler_(std::move(scheduler)) {
  arrange(arrangement);
}

void Panes::arrange(const Arrangement& arrangement, SameRun same_run) {
  end_comparison();
  lagged_at_.reset();
  std::vector<Slot> old = std::exchange(slots_, {});
  if (same_run == SameRun::replaced) old.clear();
  for (const auto& saved : arrangement.panes) {
    const auto same = std::ranges::find_if(
        old, [&](const Slot& slot) { return slot.pane && slot.pane->setup() == saved.setup; });
    if (same != old.end()) {
      slots_.push_back({std::move(same->pane)});
      continue;
    }
    Pane& pane = *slots_.emplace_back(Slot{std::make_unique<Pane>(saved.setup, scheduler_)}).pane;
    pane.view = saved.view;
    pane.bookmarks = saved.bookmarks;
    pane.baseline.pinned = saved.pinned;
    pane.playhead().go_to(saved.step, saved.detail);
  }
  set_focus(arrangement.focus);
  enlarged_ = arrangement.enlarged;
  linked = arrangement.linked;
  skip_rejected = arrangement.skip_rejected;
  playback.pause();
  playback.set_speed(arrangement.speed);
  if (!arrangement.compared) return;
  compare_neighbours(*arrangement.compared);
  comparison_->lockstep = arrangement.lockstep;
}

Arrangement Panes::arrangement() const {
  Arrangement saved{{}, focus_, enlarged_, linked, skip_rejected, playback.speed()};
  for (const Slot& slot : slots_) {
    const Pane& pane = *slot.pane;
    saved.panes.push_back({pane.setup(), pane.playhead().destination(), pane.view, pane.bookmarks});
    if (pane.setup().script && !pane.setup().script->is_trace())  // A drive is saved as its clicks.
      saved.panes.back() = {pane.setup().unaltered(), 0, pane.view, pane.bookmarks};
    saved.panes.back().pinned = pane.baseline.pinned;
    if (pane.board().grains.empty()) {
      saved.panes.back().view.grain = Grain::event;
    } else if (pane.view.grain != Grain::event) {
      saved.panes.back().detail = pane.playhead().detail();
    }
  }
  if (comparison_ && comparison_->is_of_one_instance()) {
    saved.compared = compared_;
    saved.lockstep = comparison_->lockstep;
  }
  return saved;
}

void Panes::add(Setup setup) {
  if (size() == Arrangement::max_panes) refuse("Four panes is the most. Close one first.");
  Slot slot{std::make_unique<Pane>(std::move(setup), scheduler_)};
  enlarged_ = false;
  end_comparison();
  slots_.insert(slots_.begin() + static_cast<std::ptrdiff_t>(++focus_), std::move(slot));
}

void Panes::close_focused() {
  end_comparison();
  slots_.erase(slots_.begin() + static_cast<std::ptrdiff_t>(focus_));
  set_focus(focus_);
  enlarged_ = false;
}

std::vector<std::size_t> Panes::visible() const {
  if (enlarged()) return {focus_};
  if (comparison_) return {compared_, compared_ + 1};
  std::vector<std::size_t> all(slots_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

void Panes::focus_next() { focus_ = comparison_ ? partner() : (focus_ + 1) % slots_.size(); }

void Panes::compare_neighbours(std::size_t left) {
  compared_ = left;
  focus_ = std::clamp(focus_, left, left + 1);
  comparison_ = std::make_unique<Comparison>((*this)[left], (*this)[left + 1]);
}

void Panes::compare(std::string_view option, std::string_view value) {
  Setup changed = focused().setup();
  changed.settings.choose(option, value);
  if (comparison_) {
    (*this)[partner()].load(std::move(changed));
  } else {
    add(std::move(changed));
    compare_neighbours(--focus_);
  }
  enlarged_ = false;
  go_to(focused().step());
}

void Panes::close_comparison() {
  if (!comparison_) return;
  focus_ = compared_ + 1;
  close_focused();
  focus_ = compared_;
}

std::span<Panes::Slot> Panes::steered() {
  if (comparison_) return std::span(slots_).subspan(compared_, 2);
  const bool alone = !linked || enlarged() || focused().view.grain != Grain::event;
  return alone ? std::span(slots_).subspan(focus_, 1) : std::span(slots_);
}

Panes::Positions Panes::positions(Kinds kinds) {
  std::vector<Step> steps;
  for (const Slot& slot : steered()) steps.push_back(slot.pane->step());
  return {steps, kinds};
}

void Panes::reset_lags(Kinds kinds) {
  const auto taken = [kinds](const Slot& slot) { return slot.pane->search().counts().of(kinds); };
  const Step furthest = taken(*std::ranges::max_element(steered(), {}, taken));
  for (Slot& slot : steered()) slot.lag = furthest - taken(slot);
}

bool Panes::advance(Step count) {
  const bool by_node = comparison_ && comparison_->lockstep == Lockstep::by_node;
  const Kinds kinds = by_node         ? new_nodes
                      : skip_rejected ? Kinds::all_but({EventKind::reject})
                                      : every_event;
  const std::span<Slot> slots = steered();
  if (lagged_at_ != positions(kinds)) reset_lags(kinds);
  bool any_took_all = false;
  for (Slot& slot : slots) {
    if (!slot.pane->playhead().at_horizon()) slot.lag = 0;
    const Step waited = count < 0 ? std::min(slot.lag, -count) : 0;
    const Step missed = slot.pane->playhead().move(count + waited, kinds);
    slot.lag += count > 0 ? missed : -waited;
    any_took_all |= missed == 0;
  }
  // A step that no pane could take does not count as lag.
  const Step common = std::ranges::min_element(slots, {}, &Slot::lag)->lag;
  for (Slot& slot : slots) slot.lag -= common;
  lagged_at_ = positions(kinds);
  return any_took_all;
}

void Panes::move(Step count) {
  playback.pause();
  advance(count);
}

void Panes::steer(const std::function<void(Playhead&)>& action) {
  playback.pause();
  for (Slot& slot : steered()) {
    if (!comparison_ || slot.pane.get() == &focused()) action(slot.pane->playhead());
  }
  if (comparison_) comparison_->follow(focused());
}

void Panes::go_to(Step step) {
  steer([step](Playhead& playhead) { playhead.go_to(step); });
  if (comparison_ && step >= no_limit) comparison_->other(focused()).playhead().go_to(step);
}

void Panes::toggle_play(int direction) {
  if (playback.direction() == direction) {
    playback.pause();
    return;
  }
  const bool all_ended = std::ranges::all_of(steered(), [](const Slot& slot) {
    return slot.pane->playhead().at_end() && !slot.pane->playhead().detail();
  });
  if (direction > 0 && all_ended) go_to(0);
  playback.play(direction);
}

void Panes::play_until(Place place) {
  playback.play(1);
  if (!place.is_end()) play_goal_ = place;
}

void Panes::play(Seconds elapsed) {
  if (playback.direction() <= 0) play_goal_.reset();
  const Step due = playback.take_steps(elapsed, focused().progress().steps_per_second());
  if (due == 0) return;
  const bool more_coming = due > 0 && std::ranges::any_of(steered(), [](const Slot& slot) {
                             return slot.pane->progress().state == IndexState::running;
                           });
  if (!advance(due) && !more_coming) playback.pause();
  const std::optional<Step> goal = play_goal_ ? focused().run().find(*play_goal_) : std::nullopt;
  if (goal && focused().step() >= *goal) go_to(*goal);
}

/// The correct search waits with the broken one, so that their states can be seen side by side.
void Panes::stop_at_wrong_state() {
  const std::span<Slot> slots = steered();
  const auto broken = std::ranges::find_if(slots, [](const Slot& slot) {
    return slot.pane->setup().mistake != nullptr &&
           slot.pane->search().narrator().ending() != nullptr;
  });
  if (broken == slots.end()) return;
  const Step wrong = broken->pane->step();
  const bool overtaken = std::ranges::any_of(slots, [&](const Slot& slot) {
    return slot.pane->step() > wrong || slot.pane->playhead().is_waiting();
  });
  if (overtaken) go_to(wrong);
}

void Panes::update(Seconds elapsed) {
  for (Slot& slot : slots_) slot.pane->update();
  if (comparison_ && (focus_ - compared_ > 1 || !comparison_->is_of_one_instance()))
    end_comparison();
  if (comparison_) comparison_->update();
  play(elapsed);
  stop_at_wrong_state();
}

bool Panes::has_frontier() const {
  return std::ranges::any_of(
      slots_, [](const Slot& slot) { return !slot.pane->search().traits().is_depth_first; });
}

bool Panes::is_waiting() const {
  return std::ranges::any_of(slots_,
                             [](const Slot& slot) { return slot.pane->playhead().is_waiting(); });
}

bool Panes::is_busy() const {
  return is_waiting() || (comparison_ && comparison_->is_busy()) ||
         std::ranges::any_of(
             slots_,
             [](const Slot& slot) { return slot.pane->progress().state == IndexState::running; }) ||
         is_measuring();
}

bool Panes::is_measuring() const {
  return std::ranges::any_of(slots_,
                             [](const Slot& slot) { return slot.pane->baseline.is_busy(); });
}

}  // namespace backtrack
