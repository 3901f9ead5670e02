#pragma once

#include <filesystem>
#include <future>

#include "app/session/workspace.hpp"

namespace backtrack {

/// The platform's usual folder for this program's settings; empty if the user has no home.
std::filesystem::path settings_folder();

/// Keeps the preferences and the workspace on disk as they change, so that a crash loses neither,
/// and a workspace that is replaced stays in the history. It writes on a thread of its own, since
/// a home folder may be far away. Nothing that goes wrong stops the program; the user gets a
/// notice.
class Autosave {
 public:
  /// With an empty folder it does nothing. With `deferred`, it writes on the caller's thread.
  explicit Autosave(std::filesystem::path folder, std::launch launch = std::launch::async)
      : folder_(std::move(folder)), launch_(launch) {}

  void restore_preferences(Workspace& workspace);
  void restore_panes(Workspace& workspace) const;

  /// Call it after every frame. It saves, unless that would take more than a small share of the
  /// time.
  void update(Workspace& workspace);
  /// Whether something has yet to reach the disk.
  [[nodiscard]] bool is_behind() const { return writing_.valid() || !unsaved_.empty(); }
  /// Returns when all has.
  void save(Workspace& workspace);
  /// The file of the history that holds the workspace on show.
  [[nodiscard]] std::string name() const { return seen_ ? seen_->name : ""; }

 private:
  struct State {
    std::string name;  ///< In the history.
    Snapshot snapshot;
  };

  /// A file that `use` refuses is set aside, not overwritten.
  void load(Workspace& workspace, std::string_view name,
            const std::function<void(const std::string&)>& use) const;
  void observe(const Workspace& workspace);
  void begin_writing(const Preferences& preferences);
  void finish_writing(Workspace& workspace);

  std::filesystem::path folder_;
  std::launch launch_;
  std::optional<State> seen_;
  std::vector<State> unsaved_;  ///< The last state of each name, the latest last.
  Preferences saved_preferences_;
  std::future<Clock::duration> writing_;  ///< How long it took.
  Clock::time_point next_save_;
  bool complained_ = false;
};

}  // namespace backtrack
