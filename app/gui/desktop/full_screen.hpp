// Takes a window to the whole of the monitor that it is on, and back to where it was.
#pragma once

#include <optional>

struct GLFWwindow;

namespace backtrack {

class FullScreen {
 public:
  void set(GLFWwindow* window, bool on);

 private:
  struct Placement {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool was_maximised = false;
  };
  void enter(GLFWwindow* window);
  void leave(GLFWwindow* window, const Placement& place) const;

  /// Whether it only imitates full screen, by being maximised without a frame.
  bool is_imitated_ = false;
  std::optional<Placement> windowed_;  ///< Set while in full screen.
};

}  // namespace backtrack
