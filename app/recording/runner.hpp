// Runs the program in a pane, and puts the recording back there. Only `run` starts a program, and
// only the user's own command calls that.
#pragma once

#include <filesystem>

#include "app/recording/recorder.hpp"
#include "app/runs/pane.hpp"
#include "app/session/session.hpp"

namespace backtrack {

class Runner {
 public:
  /// Records the focused pane's program. If that is a file's, it does so again whenever the file is
  /// saved, for as long as a pane shows it.
  void run(Session& session);
  void stop();
  bool is_running() const { return recorder_ != nullptr; }
  /// Whether the pane has the program that was run last.
  bool has_run(const Pane& pane) const { return pane.setup().instance == shown_; }
  bool is_running_for(const Pane& pane) const { return is_running() && has_run(pane); }

  /// Puts a finished recording into the panes that show its program.
  void update(Session& session);
  /// When to look at the file again, if one is watched. No event tells that it was saved.
  std::optional<Seconds> next_look() const;

  /// The desktop or the browser sets this. It throws `InputError`, saying what to install, if it
  /// lacks a tool.
  StartRecorder start_recorder;

 private:
  void start(Session& session);
  void show(Session& session, std::string recording);
  /// Whether the file has changed, and then stayed the same from one look to the next.
  bool was_saved();

  RecordingOrder order_;
  std::optional<std::string> expected_;
  std::unique_ptr<Recorder> recorder_;
  std::shared_ptr<const Instance> shown_;  ///< The instance that the next recording replaces.
  std::filesystem::file_time_type recorded_version_;
  std::filesystem::file_time_type seen_version_;
  Clock::time_point looked_at_;
};

}  // namespace backtrack
