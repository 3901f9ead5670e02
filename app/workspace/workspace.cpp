#include "app/workspace/workspace.hpp"

#include <algorithm>
#include <numeric>

namespace backtrack {

Workspace::Workspace(std::vector<Setup> setups) { reset(std::move(setups)); }

void Workspace::reset(std::vector<Setup> setups) {
  end_comparison();
  playback.pause();
  editor.reset();
  practice.reset();
  slots_.clear();
  for (Setup& setup : setups) slots_.push_back({std::make_unique<Pane>(std::move(setup))});
  set_focus(1);  // Of the opening panes, the one with the longest timeline.
  enlarged_ = false;
  show(Page::panes);
}

void Workspace::compare_neighbours(std::size_t left) {
  compared_ = left;
  focus_ = std::clamp(focus_, left, left + 1);
  comparison_ = std::make_unique<Comparison>(pane(left), pane(left + 1));
}

std::vector<Setup> Workspace::opening_setups() {
  return {example_setup("sudoku", "four-ones"), example_setup("queens", "4", {{"find", "all"}}),
          example_setup("knapsack", "four-items")};
}

Pane* Workspace::add_pane(Setup setup) {
  if (practice) {
    notify("Stop practising first: press Escape.");
    return nullptr;
  }
  if (slots_.size() == max_panes) {
    notify("Four panes is the most. Close one first.");
    return nullptr;
  }
  Slot slot{std::make_unique<Pane>(std::move(setup))};
  enlarged_ = false;
  end_comparison();
  show(Page::panes);
  ++focus_;
  return slots_.insert(slots_.begin() + static_cast<std::ptrdiff_t>(focus_), std::move(slot))
      ->pane.get();
}

void Workspace::close_pane(std::size_t index) {
  if (slots_.size() == 1) return;
  practice.reset();
  end_comparison();
  show(Page::panes);
  slots_.erase(slots_.begin() + static_cast<std::ptrdiff_t>(index));
  set_focus(focus_ > index ? focus_ - 1 : focus_);
  enlarged_ = false;
}

std::vector<std::size_t> Workspace::visible() const {
  if (enlarged()) return {focus_};
  if (comparison_) return {compared_, compared_ + 1};
  std::vector<std::size_t> all(slots_.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

void Workspace::focus_next() {
  focus_ = comparison_ ? 2 * compared_ + 1 - focus_ : (focus_ + 1) % slots_.size();
}

void Workspace::compare(std::string_view option, std::string_view value) {
  if (focused().setup().is_altered()) {
    notify("Only the program's own, unbroken search can be compared.");
    return;
  }
  practice.reset();
  Setup changed = focused().setup();
  changed.settings.set(option, value);
  if (comparison_) {
    pane(2 * compared_ + 1 - focus_).load(std::move(changed));
  } else if (add_pane(std::move(changed)) != nullptr) {
    compare_neighbours(--focus_);
  } else {
    return;
  }
  enlarged_ = false;
  go_to(focused().step());
}

void Workspace::show(Page page) {
  page_ = page;
  page_run_ = {focus_, focused().run_number()};
  strategies_ =
      page == Page::strategies ? std::make_unique<Strategies>(focused().setup()) : nullptr;
  growth_ = page == Page::charts ? std::make_unique<Growth>(focused().setup()) : nullptr;
  probe_lab_ = page == Page::estimate ? std::make_unique<ProbeLab>(focused().setup()) : nullptr;
  if (strategies_ || probe_lab_) playback.pause();
}

std::span<Workspace::Slot> Workspace::steered() {
  if (comparison_) return std::span(slots_).subspan(compared_, 2);
  const bool alone = !linked || enlarged() || focused().view().grain != Grain::event;
  return alone ? std::span(slots_).subspan(focus_, 1) : std::span(slots_);
}

bool Workspace::advance(Step count) {
  show_hint = false;
  const bool by_node = comparison_ && comparison_->lockstep == Lockstep::by_node;
  const Kinds kinds = by_node         ? Kinds{EventKind::choose}
                      : skip_rejected ? Kinds::all_but({EventKind::reject})
                                      : every_event;
  const std::span<Slot> slots = steered();
  bool any_took_all = false;
  for (Slot& slot : slots) {
    if (!slot.pane->at_horizon() || slots.size() == 1) slot.lag = 0;
    const Step waited = count < 0 ? std::min(slot.lag, -count) : 0;
    const Step missed = slot.pane->move(count + waited, kinds);
    slot.lag += count > 0 ? missed : -waited;
    any_took_all |= missed == 0;
  }
  // Steps that no pane could take were never taken.
  const Step common = std::ranges::min_element(slots, {}, &Slot::lag)->lag;
  for (Slot& slot : slots) slot.lag -= common;
  return any_took_all;
}

void Workspace::move(Step count) {
  playback.pause();
  if (probe_lab_) {
    probe_lab_->step(count > 0);
  } else {
    advance(count);
  }
}

void Workspace::steer(const std::function<void(Pane&)>& action) {
  playback.pause();
  show_hint = false;
  for (Slot& slot : steered()) {
    slot.lag = 0;
    if (!comparison_ || slot.pane.get() == &focused()) action(*slot.pane);
  }
  if (comparison_) slots_[2 * compared_ + 1 - focus_].lag = comparison_->follow(focused());
}

void Workspace::go_to(Step step) {
  steer([step](Pane& pane) { pane.go_to(step); });
  if (comparison_ && step >= no_limit) comparison_->other(focused()).go_to(step);
  if (comparison_ || step >= no_limit) return;
  Step furthest = 0;
  for (const Slot& slot : steered()) furthest = std::max(furthest, slot.pane->step());
  for (Slot& slot : steered()) slot.lag = furthest - slot.pane->step();
}

void Workspace::toggle_play(int direction) {
  if (practice) {
    notify("In practice the search waits for you. → skips a step.");
    return;
  }
  if (probe_lab_) {
    probe_lab_->toggle(ProbeLab::Mode::walking);
    return;
  }
  if (playback.direction() == direction) {
    playback.pause();
    return;
  }
  const bool all_ended = std::ranges::all_of(steered(), [](const Slot& slot) {
    return slot.pane->at_horizon() && slot.pane->progress().complete() && !slot.pane->detail();
  });
  if (direction > 0 && all_ended) go_to(0);
  playback.play(direction);
}

void Workspace::play_until(Place place) {
  playback.play(1);
  if (!place.is_end()) play_goal_ = place;
}

void Workspace::play(Seconds elapsed) {
  if (playback.direction() <= 0) play_goal_.reset();
  const Step due = playback.take_steps(elapsed, focused().progress().steps_per_second());
  if (due == 0) return;
  const bool more_coming = due > 0 && std::ranges::any_of(steered(), [](const Slot& slot) {
                             return slot.pane->progress().state == IndexState::running;
                           });
  if (!advance(due) && !more_coming) playback.pause();
  const std::optional<Step> goal = play_goal_ ? focused().find(*play_goal_) : std::nullopt;
  if (goal && focused().step() >= *goal) go_to(*goal);
}

/// The correct search waits with the broken one, so that their states can be seen side by side.
void Workspace::stop_at_wrong_state() {
  const std::span<Slot> slots = steered();
  const auto broken = std::ranges::find_if(slots, [](const Slot& slot) {
    return slot.pane->setup().mistake != nullptr && slot.pane->search().ending() != nullptr;
  });
  if (broken == slots.end()) return;
  const Step wrong = broken->pane->step();
  const bool overtaken = std::ranges::any_of(slots, [&](const Slot& slot) {
    return slot.pane->step() > wrong || slot.pane->is_waiting();
  });
  if (overtaken) go_to(wrong);
}

void Workspace::hear_from_export() {
  const ExportTask::Report report = exporting->report();
  const bool working = report.state == ExportTask::State::working;
  notice = {report.text + (working ? ". Escape stops the export." : ""),
            report.state == ExportTask::State::failed};
  if (!working) exporting.reset();
}

void Workspace::replay_solution() {
  Pane& pane = focused();
  if (pane.board().replay.empty() || pane.progress().counts.solutions() == 0) {
    notify("This pane has no solution to play.");
    return;
  }
  pane.go_to(no_limit);
  pane.view().grain = Grain::minor;
  pane.go_to_detail(0);
  playback.set_speed(std::min(playback.speed(), 4.0));
  playback.play(1);
}

void Workspace::update(Seconds elapsed) {
  for (Slot& slot : slots_) {
    slot.pane->update();
    slot.pane->refine_forecast();
  }
  if (comparison_ && (focus_ - compared_ > 1 || !comparison_->is_of_one_instance()))
    end_comparison();
  if (comparison_) comparison_->update();
  if (page_run_ != std::pair(focus_, focused().run_number())) show(page_);
  if (probe_lab_) probe_lab_->update(elapsed);
  play(elapsed);
  stop_at_wrong_state();
  if (practice && (&practice->pane() != &focused() || !practice->update())) practice.reset();
  if (exporting) hear_from_export();
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    std::string remark = pane(i).take_remark();
    if (!remark.empty() && i == focus_) notify(std::move(remark));
  }
}

bool Workspace::is_waiting() const {
  return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.pane->is_waiting(); });
}

std::optional<Seconds> Workspace::next_update() const {
  if ((comparison_ && comparison_->is_busy()) || (probe_lab_ && probe_lab_->is_busy()))
    return Seconds(0);
  const bool tabulating =
      (strategies_ && strategies_->is_busy()) || (growth_ && growth_->is_busy());
  const bool indexing =
      tabulating || exporting != nullptr || std::ranges::any_of(slots_, [](const Slot& slot) {
        return slot.pane->progress().state == IndexState::running || slot.pane->is_waiting();
      });
  const Seconds progress_period(0.1);
  if (playback.direction() == 0) return indexing ? std::optional(progress_period) : std::nullopt;
  return indexing ? std::min(playback.until_next_step(), progress_period)
                  : playback.until_next_step();
}

}  // namespace backtrack
