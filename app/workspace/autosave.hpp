// Keeps the preferences and the workspace on disk as they change, so that a crash loses neither. A
// workspace that is replaced stays in the history.
#pragma once

#include <filesystem>
#include <future>

#include "app/files/preferences.hpp"
#include "app/workspace/snapshot.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

/// The platform's usual folder for this program's settings; empty if the user has no home.
std::filesystem::path settings_folder();

/// It writes on a thread of its own, since a home folder may be on a slow network. A failure does
/// not stop the program. The window reports it until a later save succeeds.
class Autosave {
 public:
  /// With an empty folder it does nothing. With `deferred`, it writes on the caller's thread.
  /// Of a recording with more bytes than `longest_recording`, it keeps only the program.
  explicit Autosave(std::filesystem::path folder, std::launch launch = std::launch::async,
                    std::size_t longest_recording = SIZE_MAX)
      : folder_(std::move(folder)), launch_(launch), longest_recording_(longest_recording) {}

  void restore_preferences(Workspace& workspace);
  void restore_panes(Workspace& workspace) const;

  /// Call it after every frame. It saves, unless saving would take more than a small share of the
  /// time. Returns whether `Screen::autosave_fault` has changed.
  bool update(Workspace& workspace);
  /// In a browser, the folder is copied to the real storage. This reports why that failed, or with
  /// an empty `fault` that it worked.
  void set_storage_fault(Workspace& workspace, std::string fault);
  /// Whether something is on its way to the disk. A save that failed is tried again on later input.
  bool is_behind() const { return writing_.valid() || !unsaved_.empty(); }
  /// Saves now, and returns when all is on disk.
  void save(Workspace& workspace);
  /// The file of the history that holds the workspace on show.
  std::string name() const { return seen_ ? seen_->name : ""; }

 private:
  struct State {
    std::string name;  ///< Its file's name in the history.
    Snapshot snapshot;
  };

  struct Outcome {
    Clock::duration time;
    std::string fault;  ///< Empty if all was written.
  };

  /// A file that `use` refuses is set aside, not overwritten.
  void load(Workspace& workspace, std::string_view name,
            const std::function<void(const std::string&)>& use) const;
  void observe(const Workspace& workspace);
  void begin_writing(const Preferences& preferences);
  void finish_writing(Workspace& workspace);
  void show_fault(Workspace& workspace) const;

  std::filesystem::path folder_;
  std::launch launch_;
  std::size_t longest_recording_;
  std::optional<State> seen_;
  std::vector<State> unsaved_;  ///< The last state of each name, the latest last.
  Preferences saved_preferences_;
  /// The preferences of the latest save, whether or not it succeeded.
  Preferences attempted_preferences_;
  std::future<Outcome> writing_;
  Clock::time_point next_save_;
  std::string write_fault_;
  std::string storage_fault_;
};

}  // namespace backtrack
