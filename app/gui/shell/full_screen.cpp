#include "app/gui/shell/full_screen.hpp"

#include <GLFW/glfw3.h>

#include <span>

namespace backtrack {
namespace {

GLFWmonitor* monitor_at(int x, int y) {
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height)
      return monitor;
  }
  return glfwGetPrimaryMonitor();
}

}  // namespace

void FullScreen::set(GLFWwindow* window, bool on) {
  if (on == windowed_.has_value()) return;
  if (!on) {
    const auto [x, y, width, height] = *windowed_;
    glfwSetWindowMonitor(window, nullptr, x, y, width, height, GLFW_DONT_CARE);
    windowed_.reset();
    return;
  }
  Placement& place = windowed_.emplace(Placement{});
  glfwGetWindowPos(window, &place.x, &place.y);
  glfwGetWindowSize(window, &place.width, &place.height);
  GLFWmonitor* monitor = monitor_at(place.x + place.width / 2, place.y + place.height / 2);
  if (const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

}  // namespace backtrack
