// Everything that the window shows, without the window. Commands act on a workspace, and so do the
// tests. Code that needs only the panes and their mode takes a `Session`.
#pragma once

#include "app/files/preferences.hpp"
#include "app/recording/runner.hpp"
#include "app/workspace/host.hpp"
#include "app/workspace/screen.hpp"
#include "app/workspace/undo.hpp"

namespace backtrack {

class Workspace : public Session {
 public:
  using Session::Session;

  Snapshot snapshot() const;
  /// Puts all of it back: the panes, what was under way in them, and the place in a lesson.
  void resume(const Snapshot& snapshot, Panes::SameRun same_run = Panes::SameRun::replaced);
  /// A sheet's instance goes with it, since its pane would now give the answers away.
  void watch() override;
  /// Whatever has changed since the last call becomes one thing to undo.
  void note_changes();
  /// In the editor or a drive, these take back its own steps first.
  void undo();
  void redo();
  /// What Escape does: it closes or stops one thing, the most recent kind first.
  void back_out();
  void cancel_edit();
  /// Opens the editor on a stored model that the reader now refuses, once for each such model.
  void edit_refused_model();

  /// A lesson only borrows the panes. The user's own come back when it ends.
  void begin_lesson(Lesson lesson, const std::string& path = {});
  void end_lesson();
  Lecture* lecture() { return lecture_ ? &*lecture_ : nullptr; }
  /// Like `lecture`, but null during a practice that is not the slide's own.
  Lecture* lecture_on_show();
  /// A slide's open question hides the outcome too.
  bool hides_outcome() const override;

  /// Throws `InputError` while another job is under way.
  void begin_job(std::unique_ptr<UserJob> job);
  /// Lets time pass. Where there are no threads, it also runs the jobs for the time `work`.
  void update(Seconds elapsed, Clock::duration work = std::chrono::milliseconds(8));
  /// How soon `update` has work to do. It is empty if only input can change anything.
  std::optional<Seconds> next_update();
  /// Like `next_update`, for a caller that runs the jobs itself.
  std::optional<Seconds> next_picture();

  Screen screen;
  Host host;
  Preferences preferences;
  Runner runner;
  OwnFile file;
  std::string history_folder;  ///< Where earlier workspaces are kept, if they are.

 private:
  void leave_editor(Editor& editor);

  std::optional<Lecture> lecture_;
  OwnFile file_before_lesson_;
  UndoStack undo_;
  std::set<std::shared_ptr<const Instance>> offered_;  ///< The refused models already opened.
  std::optional<Running<UserJob>> user_job_;
};

}  // namespace backtrack
