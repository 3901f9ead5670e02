#include "app/workspace/workspace.hpp"

#include "app/files/loading.hpp"
#include "app/workspace/screen.hpp"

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

Snapshot Workspace::snapshot() const {
  Snapshot now{.shown = panes.arrangement(),
               .activity = activity(),
               .file = lecture_ ? file_before_lesson_ : file};
  if (lecture_) now.place = lecture_->place();
  return now;
}

void Workspace::resume(const Snapshot& snapshot, Panes::SameRun same_run) {
  watch();
  panes.arrange(snapshot.shown, same_run);
  lecture_.reset();
  file_before_lesson_ = snapshot.file;
  file = snapshot.place ? OwnFile() : snapshot.file;
  if (snapshot.place) lecture_.emplace(*this, *snapshot.place).show_page();
  resume_activity(snapshot.activity);
}

void Workspace::watch() {
  const Quiz* open = sheet();
  Pane* pane = open != nullptr && open->is_on_show() ? &open->pane() : nullptr;
  if (open != nullptr) file = {};  // Or saving would write over the sheet.
  Session::watch();
  if (pane == nullptr) return;
  const Problem& problem = *pane->setup().problem;
  pane->load(example_setup(problem.name, examples_of(problem).front().name));
}

void Workspace::note_changes() {
  Snapshot now = snapshot();
  const std::size_t answers_left = answers_in(now.activity);
  const UndoStack::Entry* before = undo_.observe(std::move(now));
  // The answers that a lecturer has looked at are still in the marks.
  if (before == nullptr || notice || answers_left > 0 || screen.marking) return;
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
  note_changes();
  // Undo would close a sheet. It may do so only to bring back answers that opening it put away.
  const UndoStack::Entry* latest = undo_.latest();
  const bool brings_answers_back =
      latest != nullptr && answers_in(latest->state.activity) > 0 && answers_in(activity()) == 0;
  if (sheet() != nullptr && !brings_answers_back)
    return notify("An answer on a sheet cannot be taken back.");
  const std::optional<UndoStack::Entry> entry = undo_.undo();
  if (!entry) return notify("There is nothing to undo. A step or a switch is simply moved back.");
  resume(entry->state, Panes::SameRun::left_alone);
  undo_.accept(snapshot());
  if (entry->change != Change::activity)
    notify(fmt::format("Undid {}. Ctrl+Y redoes it.", name_of(entry->change)));
}

void Workspace::redo() {
  if (auto* editor = mode<Editor>()) return editor->redo();
  if (auto* drive = mode<Drive>(); drive && drive->redo()) return;
  note_changes();
  const std::optional<UndoStack::Entry> entry = undo_.redo();
  if (!entry) return notify("There is nothing to redo.");
  resume(entry->state, Panes::SameRun::left_alone);
  undo_.accept(snapshot());
  notify(fmt::format("Redid {}.", name_of(entry->change)));
}

Lecture* Workspace::lecture_on_show() {
  const bool is_set_aside = practice() != nullptr && lecture_ &&
                            lecture_->slide().practice == Exercise::none &&
                            !lecture_->place().is_editing;
  return is_set_aside ? nullptr : lecture();
}

bool Workspace::hides_outcome() const {
  return Session::hides_outcome() || (lecture_ && lecture_->is_asking());
}

void Workspace::edit_refused_model() {
  for (std::size_t i = 0; i < panes.size() && mode<Watching>() != nullptr; ++i) {
    const Setup& setup = panes[i].setup();
    if (!setup.instance->is_refused() || !offered_.insert(setup.instance).second) continue;
    panes.set_focus(i);
    edit(*setup.problem, setup.instance->write(), Editor::Origin::pane);
  }
}

void Workspace::leave_editor(Editor& editor) {
  if (editor.has_changes() && !std::exchange(editor.was_warned, true)) {
    notify("Enter puts the changes into the pane. Escape once more drops them.");
  } else {
    cancel_edit();
  }
}

void Workspace::cancel_edit() {
  note_changes();
  notice.reset();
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
  } else if (notice) {
    notice.reset();
  } else if (page() == Page::panes && focused().why().inquiry() != nullptr) {
    focused().why().end_inquiry();
  } else if (screen.presenting) {
    screen.presenting = false;
  } else if (sheet() != nullptr) {
    notify("Your sheet stays open. The cross beside Hand in closes it.");
  } else if (!mode<Watching>()) {
    watch();
  } else if (lecture_ && lecture_->place().is_editing) {
    lecture_->set_editing(false);
  } else if (panes.comparison() != nullptr && !lecture_) {
    panes.close_comparison();
  } else if (focused().setup().is_trace() && !lecture_) {
    leave_trace();
  } else {
    panes.set_enlarged(false);
  }
}

void Workspace::begin_lesson(Lesson lesson, const std::string& path) {
  watch();
  if (!lecture_) file_before_lesson_ = std::exchange(file, {});
  LessonPlace place{std::make_shared<const Lesson>(std::move(lesson)), snapshot().own_panes()};
  place.file = own_file(path, place.lesson->text);
  lecture_.emplace(*this, std::move(place)).show(0);
  screen.dialog = Dialog::none;
}

void Workspace::end_lesson() {
  if (!lecture_) return;
  if (lecture_->place().has_unsaved_edits())
    notify("The lesson has changes that are not saved. Ctrl+Z brings it back.");
  resume({.shown = lecture_->place().own_panes, .file = file_before_lesson_});
}

void Workspace::begin_job(std::unique_ptr<UserJob> job) {
  if (user_job_) refuse("An export is still running. Wait for it, or stop it with Escape.");
  user_job_.emplace(scheduler(), std::move(job));
}

void Workspace::update(Seconds elapsed, Clock::duration work) {
  scheduler().work(Deadline::after(work));
  runner.update(*this);
  advance(elapsed);
  if (user_job_) {
    const bool done = user_job_->is_done();  // Asked first, so that the report is the last.
    notice = user_job_->report();
    if (!done) notice->text += ". Escape stops the export.";
    if (done) user_job_.reset();
  }
  note_changes();
}

std::optional<Seconds> Workspace::next_update() {
  return scheduler().needs_turns() ? Seconds(0) : next_picture();
}

std::optional<Seconds> Workspace::next_picture() {
  if (page() == Page::estimate && mode<ProbeLab>()->is_busy()) return Seconds(0);
  const bool busy = user_job_ || runner.is_running() || scheduler().needs_turns() || is_busy();
  const Seconds progress_period(0.1);
  Seconds due = busy ? progress_period : Seconds::max();
  if (panes.playback.direction() != 0) due = std::min(due, panes.playback.until_next_step());
  return due == Seconds::max() ? std::nullopt : std::optional(due);
}

}  // namespace backtrack
