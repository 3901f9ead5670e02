#pragma once

#include "app/files/preferences.hpp"

struct GLFWwindow;

namespace backtrack {

/// The window as the desktop knows it: its OpenGL context, its size and its monitor's scale.
class DesktopWindow {
 public:
  /// Throws `DisplayError` if there can be none.
  DesktopWindow(std::optional<WindowSize> wanted, const Preferences& preferences);

  [[nodiscard]] GLFWwindow* handle() const { return window_; }
  /// What is left for us of the monitor's scale. Wayland and macOS apply it themselves, by giving
  /// the window more pixels than its size.
  [[nodiscard]] float scale() const;
  /// Only what the user has done to it counts, not --size or a small monitor.
  void remember_size(Preferences& preferences);

 private:
  struct Glfw {
    Glfw();
    ~Glfw();
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
  };

  [[nodiscard]] WindowSize size() const;

  Glfw glfw_;
  GLFWwindow* window_;
  WindowSize last_size_;
};

}  // namespace backtrack
