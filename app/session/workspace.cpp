#include "app/session/workspace.hpp"

#include "core/problems/program/program.hpp"

namespace backtrack {
namespace {

std::string_view name_of(Change change) {
  constexpr std::array<std::string_view, 7> names{"",
                                                  "changing the instance",
                                                  "adding a pane",
                                                  "closing a pane",
                                                  "replacing the panes",
                                                  "leaving the edit or practice",
                                                  "a change to the lesson"};
  return names.at(static_cast<std::size_t>(change));
}

/// Predict's answers, or a drive's clicks.
std::size_t answers_in(const Activity& activity) {
  if (const auto* score = std::get_if<Score>(&activity)) return score->answered.size();
  const auto* route = std::get_if<Route>(&activity);
  return route != nullptr ? route->size() : 0;
}

}  // namespace

Arrangement side_by_side(const std::vector<Setup>& setups) {
  Arrangement arrangement{
      .panes = {}, .focus = setups.size() > 1 ? 1U : 0U};  // Of the opening panes, the longest run.
  for (const Setup& setup : setups) arrangement.panes.push_back({setup});
  return arrangement;
}

Workspace::Workspace(const std::vector<Setup>& setups, const Scheduler& scheduler)
    : panes(side_by_side(setups), scheduler), scheduler_(scheduler) {}

void Workspace::reset(const std::vector<Setup>& setups) { restore(side_by_side(setups)); }

void Workspace::restore(const Arrangement& arrangement) {
  watch();
  panes.arrange(arrangement);
}

Snapshot Workspace::snapshot() const {
  Snapshot now{.shown = panes.arrangement(), .file = lecture_ ? own_file_ : file};
  if (lecture_) now.place = lecture_->place();
  if (const auto* quiz = std::get_if<Quiz>(&mode_)) now.activity = quiz->tally();
  if (const auto* drive = std::get_if<Drive>(&mode_)) now.activity = drive->route();
  if (const auto* editor = std::get_if<Editor>(&mode_); editor && editor->has_changes())
    now.activity = OpenEdit{&editor->problem(), editor->shared_text(), editor->fresh_starts};
  return now;
}

void Workspace::resume(const Snapshot& snapshot, Panes::SameRun same_run) {
  watch();
  panes.arrange(snapshot.shown, same_run);
  lecture_.reset();
  own_file_ = snapshot.file;
  file = snapshot.place ? OwnFile() : snapshot.file;
  if (snapshot.place) {
    lecture_.emplace(*this, *snapshot.place).show_page();
    panes.show_hint = false;
  }
  if (const auto* open = std::get_if<OpenEdit>(&snapshot.activity)) {
    edit(*open->problem, *open->text, Editor::Origin::elsewhere);
  } else if (const auto* score = std::get_if<Score>(&snapshot.activity)) {
    const Step step = focused().destination();
    prepare_practice();
    focused().go_to(step);
    mode_.emplace<Quiz>(focused(), *score);
  } else if (const auto* route = std::get_if<Route>(&snapshot.activity)) {
    prepare_practice();
    mode_.emplace<Drive>(focused(), *route);
  }
}

void Workspace::take_stock() {
  Snapshot now = snapshot();
  const std::size_t answers_left = answers_in(now.activity);
  const UndoStack::Entry* before = undo_.observe(std::move(now));
  if (before == nullptr || screen.notice || answers_left > 0) return;
  // The clicks that a slide's drive starts with are not the user's.
  const std::optional<LessonPlace>& place = before->state.place;
  const std::size_t given = place ? place->lesson->slides[place->slide].route.size() : 0;
  if (answers_in(before->state.activity) > given)
    notify("Your answers are put away. Ctrl+Z brings them back.");
}

void Workspace::undo() {
  if (auto* editor = mode<Editor>()) {
    if (!editor->can_undo()) notify("This edit has nothing to undo. Escape leaves it.");
    return editor->undo();
  }
  if (auto* drive = mode<Drive>(); drive != nullptr && !drive->route().empty()) {
    const bool is_the_slides =
        lecture_ && lecture_->place().is_editing && drive->route() == lecture_->slide().route;
    if (!is_the_slides) return drive->undo();
  }
  take_stock();
  const std::optional<UndoStack::Entry> entry = undo_.undo();
  if (!entry) return notify("There is nothing to undo.");
  resume(entry->state, Panes::SameRun::left_alone);
  undo_.accept(snapshot());
  if (entry->change != Change::activity)
    notify(fmt::format("Undid {}. Ctrl+Y redoes it.", name_of(entry->change)));
}

void Workspace::redo() {
  if (auto* editor = mode<Editor>()) return editor->redo();
  if (auto* drive = mode<Drive>(); drive && drive->redo()) return;
  take_stock();
  const std::optional<UndoStack::Entry> entry = undo_.redo();
  if (!entry) return notify("There is nothing to redo.");
  resume(entry->state, Panes::SameRun::left_alone);
  undo_.accept(snapshot());
  notify(fmt::format("Redid {}.", name_of(entry->change)));
}

void Workspace::add_pane() {
  leave_mode();
  panes.add(focused().setup());
}

void Workspace::close_pane() {
  if (panes.size() == 1) return;
  watch();
  panes.close_focused();
  notify("Closed the pane. Ctrl+Z brings it back.");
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

Lecture* Workspace::lecture_on_show() {
  const bool is_set_aside = practice() != nullptr && lecture_ &&
                            lecture_->slide().practice == Exercise::none &&
                            !lecture_->place().is_editing;
  return is_set_aside ? nullptr : lecture();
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
  return !panes.is_waiting() && !panes.is_measuring() && (ladder == nullptr || !ladder->is_busy());
}

void Workspace::watch() {
  mode_.emplace<Watching>();
  panes.isolate(false);
}

void Workspace::leave_mode() {
  if (practice()) refuse("Stop practising first: close its banner, or press Escape twice.");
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

void Workspace::edit(const Problem& problem, InstanceText text, Editor::Origin origin) {
  leave_mode();
  panes.playback.pause();
  mode_.emplace<Editor>(problem, std::move(text), origin);
}

void Workspace::edit_refused_model() {
  for (std::size_t i = 0; i < panes.size() && mode<Watching>() != nullptr; ++i) {
    const Setup& setup = panes[i].setup();
    if (!setup.instance->is_refused() || !offered_.insert(setup.instance).second) continue;
    panes.set_focus(i);
    edit(*setup.problem, setup.instance->write(), Editor::Origin::pane);
  }
}

void Workspace::prepare_practice() {
  watch();
  Pane& pane = focused();
  require_practicable(pane.setup());
  panes.playback.pause();
  panes.end_comparison();
  panes.isolate(true);
  panes.show_hint = false;
  pane.view().grain = Grain::event;
  pane.go_to(pane.at_horizon() ? 0 : pane.step());
}

void Workspace::leave_editor(Editor& editor) {
  if (editor.has_changes() && !std::exchange(editor.was_warned, true)) {
    notify("Enter puts the changes into the pane. Escape once more drops them.");
  } else {
    cancel_edit();
  }
}

void Workspace::cancel_edit() {
  take_stock();
  screen.notice.reset();
  if (mode<Editor>()->has_changes()) notify("Dropped the changes. Ctrl+Z brings them back.");
  watch();
}

void Workspace::back_out() {
  if (screen.navigating) {
    screen.navigating = false;
  } else if (auto* editor = mode<Editor>()) {
    leave_editor(*editor);
  } else if (runner.is_running()) {
    runner.stop();
  } else if (user_job_) {
    user_job_.reset();
    notify("The export was stopped.");
  } else if (screen.notice) {
    screen.notice.reset();
  } else if (page() == Page::panes && focused().inquiry() != nullptr) {
    focused().end_inquiry();
  } else if (screen.presenting) {
    screen.presenting = false;
  } else if (!mode<Watching>()) {
    watch();
  } else if (lecture_ && lecture_->place().is_editing) {
    lecture_->set_editing(false);
  } else if (panes.comparison() != nullptr && !lecture_) {
    panes.close_comparison();
  } else {
    panes.set_enlarged(false);
  }
}

void Workspace::begin_lesson(Lesson lesson, std::string path) {
  watch();
  if (!lecture_) own_file_ = std::exchange(file, {});
  LessonPlace place{std::make_shared<const Lesson>(std::move(lesson)), snapshot().own_panes()};
  place.file = {std::move(path), std::hash<std::string>{}(place.lesson->text)};
  lecture_.emplace(*this, std::move(place)).show(0);
  screen.dialog = Dialog::none;
  panes.show_hint = false;
}

void Workspace::end_lesson() {
  if (!lecture_) return;
  if (lecture_->place().has_unsaved_edits())
    notify("The lesson has changes that are not saved. Ctrl+Z brings it back.");
  resume({.shown = lecture_->place().own_panes, .file = own_file_});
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

void Workspace::begin_job(std::unique_ptr<UserJob> job) {
  if (user_job_) refuse("An export is still running. Wait for it, or stop it with Escape.");
  user_job_.emplace(scheduler_, std::move(job));
}

void Workspace::update(Seconds elapsed, Clock::duration work) {
  scheduler_.work(Deadline::after(work));
  runner.update(*this);
  panes.update(elapsed);
  if (page() != Page::panes && page_run_ != std::pair(panes.focus(), focused().run_number()))
    show(page());
  if (auto* lab = mode<ProbeLab>()) lab->update(elapsed);
  if (auto* ladder = mode<Ladder>()) ladder->update();
  for (std::size_t i = 0; i < panes.size(); ++i) {
    std::string remark = panes[i].take_remark();
    if (!remark.empty() && i == panes.focus()) notify(std::move(remark));
  }
  if (const Quiz* quiz = mode<Quiz>(); quiz != nullptr && quiz->is_losing_its_score())
    notify("This is another search, so the score starts again. Ctrl+Z brings it back.");
  if (practice() && (&practice()->pane() != &focused() || !practice()->update())) watch();
  if (user_job_) {
    const bool done = user_job_->is_done();  // Asked first, so that the report is the last.
    screen.notice = user_job_->report();
    if (!done) screen.notice->text += ". Escape stops the export.";
    if (done) user_job_.reset();
  }
  take_stock();
}

std::optional<Seconds> Workspace::next_update() {
  return scheduler_.needs_turns() ? Seconds(0) : next_picture();
}

std::optional<Seconds> Workspace::next_picture() {
  if (page() == Page::estimate && mode<ProbeLab>()->is_busy()) return Seconds(0);
  const bool busy = user_job_ || runner.is_running() || panes.is_busy() ||
                    scheduler_.needs_turns() ||
                    (page() == Page::strategies && mode<Strategies>()->is_busy()) ||
                    (page() == Page::ladder && mode<Ladder>()->is_busy()) ||
                    (page() == Page::charts && mode<Growth>()->is_busy());
  const Seconds progress_period(0.1);
  Seconds due = busy ? progress_period : Seconds::max();
  if (panes.playback.direction() != 0) due = std::min(due, panes.playback.until_next_step());
  return due == Seconds::max() ? std::nullopt : std::optional(due);
}

}  // namespace backtrack
