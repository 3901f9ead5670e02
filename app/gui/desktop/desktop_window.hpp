// The window as the desktop knows it: its OpenGL context, its size and its monitor's scale.
#pragma once

#include "app/files/preferences.hpp"

struct GLFWwindow;

namespace backtrack {

class DesktopWindow {
 public:
  /// Throws `DisplayError` if there can be none.
  DesktopWindow(std::optional<WindowSize> wanted, const Preferences& preferences);

  GLFWwindow* handle() const { return window_; }
  /// The part of the monitor's scale that the program has to apply. Wayland and macOS apply it
  /// themselves, by giving the window more pixels than its size.
  float scale() const;
  /// Stores the size if the user has changed it. A size set by --size or a small monitor is not
  /// stored.
  void remember_size(Preferences& preferences);

 private:
  struct Glfw {
    Glfw();
    ~Glfw();
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
  };

  WindowSize size() const;

  Glfw glfw_;
  GLFWwindow* window_;
  WindowSize last_size_;
};

}  // namespace backtrack
