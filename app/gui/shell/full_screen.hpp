#pragma once

#include <optional>

struct GLFWwindow;

namespace backtrack {

/// Takes a window to the whole of the monitor that it is on, and back to where it was.
class FullScreen {
 public:
  void set(GLFWwindow* window, bool on);

 private:
  struct Placement {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
  };
  std::optional<Placement> windowed_;  ///< Set while in full screen.
};

}  // namespace backtrack
