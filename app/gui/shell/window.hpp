#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "app/storage/autosave.hpp"

namespace backtrack {

struct WindowSize {
  int width = 1600;
  int height = 900;
};

struct WindowOptions {
  std::optional<WindowSize> size;  ///< Without one, the usual size, or less on a small monitor.
  std::string screenshot;          ///< If set: save the finished picture there, and return.
  std::string report;              ///< If set: after each frame, describe it there as JSON.
};

/// The window cannot be opened; the message says what to do.
class DisplayError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Returns when the window is closed.
void run_window(Workspace& workspace, const WindowOptions& options, Autosave& autosave);

}  // namespace backtrack
