#pragma once

#include <filesystem>

#include "app/session/workspace.hpp"

namespace backtrack {

/// The platform's usual folder for this program's settings; empty if the user has no home.
std::filesystem::path settings_folder();

/// Keeps the preferences and the workspace on disk as they change, so that a crash loses neither.
/// Nothing that goes wrong here stops the program; the user gets a notice.
class Autosave {
 public:
  /// With an empty folder it does nothing.
  explicit Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void restore_preferences(Workspace& workspace) const;
  void restore_panes(Workspace& workspace) const;

  /// Saves, unless that would take more than a small share of the time.
  void update(Workspace& workspace);
  /// Whether the last `update` had to put the save off.
  [[nodiscard]] bool is_behind() const { return behind_; }
  void save(Workspace& workspace);

 private:
  /// A file that `use` refuses is set aside, not overwritten.
  void load(Workspace& workspace, std::string_view name,
            const std::function<void(const std::string&)>& use) const;

  std::filesystem::path folder_;
  std::map<std::string, std::string> written_;  ///< By file name.
  Clock::time_point next_save_;
  bool behind_ = false;
  bool complained_ = false;
};

}  // namespace backtrack
