// What the program needs from the desktop or the browser that it runs in.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace backtrack {

class Workspace;

using FileAction = std::function<void(Workspace&, const std::string& path)>;

struct Host {
  /// It returns nothing if the text will come later as a paste, since a browser asks its user
  /// first.
  std::function<std::optional<std::string>()> read_clipboard = [] { return std::string(); };
  std::function<void(const std::string&)> write_clipboard = [](const std::string&) {};
  /// Asks the user for a file, and runs the action on it. It is set only in a browser, which has no
  /// folders to show. There, any file that is written becomes a download.
  std::function<void(FileAction)> pick_file = {};
  std::string address = {};  ///< The page's address, without its fragment.
};

}  // namespace backtrack
