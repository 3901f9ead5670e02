// The desktop's main loop: take input, update the workspace, draw a frame, and sleep.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "app/workspace/autosave.hpp"

namespace backtrack {

struct WindowOptions {
  /// Without one, the last or the usual size, if the monitor has room.
  std::optional<WindowSize> size;
  std::string screenshot;  ///< If set: save the finished picture there, and return.
  std::string report;      ///< If set: after each frame, describe it there as JSON.
  bool has_threads = true;
};

/// The window cannot be opened; the message says what to do.
class DisplayError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Returns when the window is closed.
void run_window(Workspace& workspace, const WindowOptions& options, Autosave& autosave);

}  // namespace backtrack
