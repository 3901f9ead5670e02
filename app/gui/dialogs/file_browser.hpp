// The part of a dialog that chooses a file. On the desktop it lists folders, and in a browser it
// asks the `Host`.
#pragma once

#include <filesystem>
#include <functional>

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

/// What a dialog wants a file for.
struct FilePurpose {
  std::string_view verb;
  std::string_view extension;  ///< Added to a name that has none, unless empty.
  bool replaces = false;       ///< Whether to ask before taking a file that exists.
  FileAction accept;
  bool takes_folder = false;  ///< With no name typed, its button takes the folder on show.
};

class FileBrowser {
 public:
  /// Starts in the folder of the latest file.
  void begin(const Workspace& workspace, std::string name = {});
  /// Call it after `begin` if another field of the dialog should have the keyboard.
  void leave_keyboard() { wants_keyboard_ = false; }
  std::string& typed() { return typed_; }
  /// Acts as if its button were pressed.
  void submit() { submitted_ = true; }
  void draw(Ui& ui, Workspace& workspace, Rect area, const FilePurpose& purpose);

 private:
  void draw_folders(Ui& ui, Workspace& workspace, Rect area, const FilePurpose& purpose);
  void enter(const std::filesystem::path& folder);
  void choose(Workspace& workspace, const std::string& name, const FilePurpose& purpose);

  std::filesystem::path folder_;
  std::vector<std::string> names_;  ///< Folders end in a slash, and come first.
  std::string typed_;
  std::filesystem::path warned_about_;  ///< The file that saving would replace.
  bool wants_keyboard_ = false;
  bool submitted_ = false;
};

}  // namespace backtrack
