#include "app/gui/desktop/full_screen.hpp"

#include <GLFW/glfw3.h>

#include <span>

namespace backtrack {
namespace {

std::span<GLFWmonitor*> monitors() {
  int count = 0;
  GLFWmonitor** all = glfwGetMonitors(&count);
  return {all, static_cast<std::size_t>(count)};
}

/// Null if none is there.
GLFWmonitor* monitor_at(int x, int y) {
  for (GLFWmonitor* monitor : monitors()) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height)
      return monitor;
  }
  return nullptr;
}

}  // namespace

void FullScreen::set(GLFWwindow* window, bool on) {
  if (on == windowed_.has_value()) return;
  if (on) return enter(window);
  if (windowed_) leave(window, *windowed_);
  windowed_.reset();
}

void FullScreen::enter(GLFWwindow* window) {
  Placement& place = windowed_.emplace(Placement{});
  glfwGetWindowSize(window, &place.width, &place.height);
  place.was_maximised = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE;
  glfwGetError(nullptr);
  glfwGetWindowPos(window, &place.x, &place.y);
  // Wayland does not say where a window is, and GLFW's full screen has to name a monitor. Only the
  // compositor knows the right one, and it maximises there.
  is_imitated_ = glfwGetError(nullptr) != GLFW_NO_ERROR && monitors().size() > 1;
  if (is_imitated_) {
    glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_FALSE);
    glfwMaximizeWindow(window);
    return;
  }
  GLFWmonitor* monitor = monitor_at(place.x + place.width / 2, place.y + place.height / 2);
  if (monitor == nullptr) monitor = glfwGetPrimaryMonitor();
  if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void FullScreen::leave(GLFWwindow* window, const Placement& place) const {
  if (is_imitated_) {
    if (!place.was_maximised) glfwRestoreWindow(window);
    glfwSetWindowAttrib(window, GLFW_DECORATED, GLFW_TRUE);
    return;
  }
  // The projector may have been unplugged since.
  constexpr int corner = 60;
  const bool is_there =
      monitor_at(place.x + place.width / 2, place.y + place.height / 2) != nullptr;
  glfwSetWindowMonitor(window, nullptr, is_there ? place.x : corner, is_there ? place.y : corner,
                       place.width, place.height, GLFW_DONT_CARE);
}

}  // namespace backtrack
