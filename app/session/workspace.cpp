#include "app/session/workspace.hpp"

namespace backtrack {
namespace {

Arrangement side_by_side(const std::vector<Setup>& setups) {
  Arrangement arrangement{.panes = {}, .focus = 1};  // Of the opening panes, the longest run.
  for (const Setup& setup : setups) arrangement.panes.push_back({setup});
  return arrangement;
}

}  // namespace

Workspace::Workspace(const std::vector<Setup>& setups, const Scheduler& scheduler)
    : panes(side_by_side(setups), scheduler), scheduler_(scheduler) {}

void Workspace::reset(const std::vector<Setup>& setups) { restore(side_by_side(setups)); }

void Workspace::restore(const Arrangement& arrangement) {
  watch();
  panes.arrange(arrangement);
}

void Workspace::add_pane() {
  leave_mode();
  panes.add(focused().setup());
}

void Workspace::close_pane() {
  if (panes.size() == 1) return;
  watch();
  panes.close_focused();
}

void Workspace::compare(std::string_view option, std::string_view value) {
  if (focused().setup().is_altered())
    refuse("Only the program's own, unbroken search can be compared.");
  leave_mode();
  panes.compare(option, value);
}

Practice* Workspace::practice() {
  if (Quiz* quiz = mode<Quiz>()) return quiz;
  return mode<Drive>();
}

Page Workspace::page() const {
  return holds_alternative<Strategies>(mode_) ? Page::strategies
         : holds_alternative<Growth>(mode_)   ? Page::charts
         : holds_alternative<ProbeLab>(mode_) ? Page::estimate
         : holds_alternative<Ladder>(mode_)   ? Page::ladder
                                              : Page::panes;
}

bool Workspace::hides_outcome() const {
  return screen.no_spoilers || holds_alternative<Quiz>(mode_) ||
         (lecture_ && lecture_->is_asking());
}

Step Workspace::first_rungs() const {
  // Even the top rung is a total, unless a lesson's question starts from it.
  if (screen.no_spoilers) return 0;
  return hides_outcome() ? 1 : no_limit;
}

bool Workspace::is_ready_for_a_picture() const {
  const auto* ladder = std::get_if<Ladder>(&mode_);
  return !panes.is_waiting() && !panes.is_surveying() && (ladder == nullptr || !ladder->is_busy());
}

void Workspace::watch() {
  mode_.emplace<Watching>();
  panes.isolate(false);
}

void Workspace::leave_mode() {
  if (practice()) refuse("Stop practising first: press Escape.");
  watch();
}

void Workspace::show(Page page) {
  if (page == Page::panes && this->page() == page) return;
  leave_mode();
  page_run_ = {panes.focus(), focused().run_number()};
  if (page == Page::strategies) mode_.emplace<Strategies>(focused().setup(), scheduler_);
  if (page == Page::charts) mode_.emplace<Growth>(focused().setup(), scheduler_);
  if (page == Page::estimate) mode_.emplace<ProbeLab>(focused().setup(), scheduler_);
  if (page == Page::ladder)
    mode_.emplace<Ladder>(focused().setup(), scheduler_).show(first_rungs());
  if (page != Page::panes && page != Page::charts) panes.playback.pause();
}

void Workspace::edit(const Problem& problem, InstanceText text) {
  leave_mode();
  panes.playback.pause();
  mode_.emplace<Editor>(problem, std::move(text));
}

void Workspace::prepare_practice() {
  watch();
  Pane& pane = focused();
  if (pane.setup().is_altered())
    refuse("Practice needs the program's own, unbroken search: choose an example.");
  panes.playback.pause();
  panes.end_comparison();
  panes.isolate(true);
  panes.show_hint = false;
  pane.view().grain = Grain::event;
  pane.go_to(pane.at_horizon() ? 0 : pane.step());
}

void Workspace::back_out() {
  if (screen.navigating) {
    screen.navigating = false;
  } else if (const Editor* editor = mode<Editor>()) {
    if (!editor->can_undo()) watch();  // One key must not throw changes away.
  } else if (errand_) {
    errand_.reset();
    notify("The export was stopped.");
  } else if (screen.notice) {
    screen.notice.reset();
  } else if (page() == Page::panes && focused().inquiry() != nullptr) {
    focused().end_inquiry();
  } else if (screen.presenting) {
    screen.presenting = false;
  } else if (!mode<Watching>()) {
    watch();
  } else if (panes.comparison() != nullptr && !lecture_) {
    panes.close_comparison();
  } else {
    panes.set_enlarged(false);
  }
}

void Workspace::begin_lesson(Lesson lesson) {
  watch();
  Lecture::SetAside own = lecture_
                              ? lecture_->set_aside
                              : Lecture::SetAside{panes.arrangement(), std::exchange(file, {})};
  lecture_.emplace(*this, std::move(lesson), std::move(own)).show(0);
  screen.dialog = Dialog::none;
  panes.show_hint = false;
}

void Workspace::end_lesson() {
  if (!lecture_) return;
  restore(lecture_->set_aside.panes);
  file = lecture_->set_aside.file;
  lecture_.reset();
}

void Workspace::move(Step count) {
  if (auto* lab = mode<ProbeLab>()) {
    lab->step(count > 0);
  } else if (auto* ladder = mode<Ladder>()) {
    ladder->show(static_cast<Step>(ladder->shown()) + count);
  } else {
    panes.move(count);
  }
}

void Workspace::toggle_play(int direction) {
  if (practice()) {
    notify("In practice the search waits for you. → skips a step.");
  } else if (auto* lab = mode<ProbeLab>()) {
    lab->toggle(ProbeLab::Mode::walking);
  } else if (page() == Page::ladder) {
    move(direction);
  } else {
    panes.toggle_play(direction);
  }
}

void Workspace::begin_errand(std::unique_ptr<Errand> errand) {
  if (errand_) refuse("An export is still running. Wait for it, or stop it with Escape.");
  errand_.emplace(scheduler_, std::move(errand));
}

void Workspace::update(Seconds elapsed) {
  scheduler_.work(Deadline::after(std::chrono::milliseconds(8)));
  panes.update(elapsed);
  if (page() != Page::panes && page_run_ != std::pair(panes.focus(), focused().run_number()))
    show(page());
  if (auto* lab = mode<ProbeLab>()) lab->update(elapsed);
  if (auto* ladder = mode<Ladder>()) ladder->update();
  if (practice() && (&practice()->pane() != &focused() || !practice()->update())) watch();
  if (errand_) {
    const bool done = errand_->is_done();  // Asked first, so that the report is the last.
    screen.notice = errand_->report();
    if (!done) screen.notice->text += ". Escape stops the export.";
    if (done) errand_.reset();
  }
  for (std::size_t i = 0; i < panes.size(); ++i) {
    std::string remark = panes[i].take_remark();
    if (!remark.empty() && i == panes.focus()) notify(std::move(remark));
  }
}

std::optional<Seconds> Workspace::next_update() {
  if (scheduler_.needs_turns() || (page() == Page::estimate && mode<ProbeLab>()->is_busy()))
    return Seconds(0);
  const bool busy = errand_ || panes.is_busy() ||
                    (page() == Page::strategies && mode<Strategies>()->is_busy()) ||
                    (page() == Page::ladder && mode<Ladder>()->is_busy()) ||
                    (page() == Page::charts && mode<Growth>()->is_busy());
  const Seconds progress_period(0.1);
  if (panes.playback.direction() == 0) return busy ? std::optional(progress_period) : std::nullopt;
  return std::min(panes.playback.until_next_step(), busy ? progress_period : Seconds::max());
}

}  // namespace backtrack
