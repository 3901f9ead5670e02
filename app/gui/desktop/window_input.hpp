// The desktop's keyboard, mouse and dropped files.
#pragma once

#include <imgui.h>

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

struct GLFWwindow;

namespace backtrack {

/// Collects a window's events until ImGui is free to take them, and names each key as the user's
/// keyboard does. ImGui's backend knows the digits, plus and minus only by their places in the US.
class WindowInput {
 public:
  explicit WindowInput(GLFWwindow* window);
  WindowInput(const WindowInput&) = delete;
  WindowInput& operator=(const WindowInput&) = delete;

  bool is_waiting() const { return !events_.empty() || !dropped_.empty(); }
  /// Call it between frames.
  void deliver();
  std::vector<std::string> take_dropped() { return std::exchange(dropped_, {}); }

 private:
  static WindowInput& of(GLFWwindow* window);
  template <auto Callback, class... Arguments>
  static void defer(GLFWwindow* window, Arguments... arguments);
  static void on_key(GLFWwindow* window, int key, int scancode, int action, int mods);

  std::vector<std::function<void()>> events_;
  std::vector<std::string> dropped_;
  /// The keys that are down, by scancode, since a key may mean something else by its release.
  std::map<int, ImGuiKey> held_;
};

}  // namespace backtrack
