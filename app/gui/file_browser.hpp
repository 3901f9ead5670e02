#pragma once

#include <filesystem>

#include "app/gui/ui.hpp"

namespace backtrack {

/// The inside of the dialogs that open and save.
class FileBrowser {
 public:
  /// Starts in the folder of the latest file.
  void begin(const Workspace& workspace);
  void draw(Ui& ui, Workspace& workspace, Rect area);

 private:
  void enter(const std::filesystem::path& folder);
  void choose(Workspace& workspace, const std::string& name);

  std::filesystem::path folder_;
  std::vector<std::string> names_;  ///< Folders end in a slash, and come first.
  std::string typed_;
  std::filesystem::path warned_about_;  ///< The file that saving would replace.
  bool wants_keyboard_ = false;
};

}  // namespace backtrack
