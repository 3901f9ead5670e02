#include "app/gui/desktop/desktop_window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <cmath>

#include "app/gui/desktop/window.hpp"

namespace backtrack {
namespace {

/// GLFW_WAYLAND_APP_ID, by number: the library at hand may be 3.4 even if its header was not.
constexpr int wayland_app_id_hint = 0x00026001;

std::string glfw_complaint() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason given";
}

/// The size is at a scale of 1, since GLFW or the system multiplies it by the monitor's.
WindowSize opening_size(std::optional<WindowSize> last) {
  const WindowSize size = last.value_or(WindowSize());
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  WindowSize room{0, 0};
  if (monitor) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
  if (room.width <= 0 || room.height <= 0) return size;
  float scale = 1;
#ifndef __APPLE__  // There, monitors are measured in points.
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  scale = std::max(scale, 1.F);
#endif
  // The title bar needs room too, and Wayland does not say where the desktop's panel is.
  if (!last) room.height -= static_cast<int>(64 * scale);
  const float growth = last ? 1 : std::max(1.F, std::floor(real(room.width) / scale / 1920));
  return {static_cast<int>(std::min(real(size.width) * growth, real(room.width) / scale)),
          static_cast<int>(std::min(real(size.height) * growth, real(room.height) / scale))};
}

GLFWwindow* create_window(std::optional<WindowSize> wanted, const Preferences& preferences) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, wanted ? GLFW_FALSE : GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY,
                 GLFW_FALSE);  // The projector keeps its picture while the laptop is used.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "backtrack-lab");
  glfwWindowHintString(wayland_app_id_hint, "backtrack-lab");
  glfwGetError(nullptr);  // GLFW 3.3 does not know that hint.
  glfwWindowHint(GLFW_MAXIMIZED, preferences.maximised && !wanted ? GLFW_TRUE : GLFW_FALSE);
  const WindowSize size = wanted ? *wanted : opening_size(preferences.window);
  GLFWwindow* window = glfwCreateWindow(size.width, size.height, "Backtrack Lab", nullptr, nullptr);
  if (window) glfwMakeContextCurrent(window);
  if (!window || gladLoadGL(glfwGetProcAddress) == 0) {
    throw DisplayError(fmt::format(
        "the window needs OpenGL 3.3, which this display does not offer ({}). Update the graphics "
        "driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1",
        glfw_complaint()));
  }
  glfwSetWindowSizeLimits(window, least_window.width, least_window.height, GLFW_DONT_CARE,
                          GLFW_DONT_CARE);
  glfwSwapInterval(1);
  return window;
}

}  // namespace

DesktopWindow::Glfw::Glfw() {
  if (glfwInit() == GLFW_TRUE) return;
  throw DisplayError(fmt::format(
      "there is no display to open the window on ({}). Run this from a desktop or under "
      "xvfb-run; 'backtrack solve' and the other commands need no display",
      glfw_complaint()));
}

DesktopWindow::Glfw::~Glfw() { glfwTerminate(); }

DesktopWindow::DesktopWindow(std::optional<WindowSize> wanted, const Preferences& preferences)
    : window_(create_window(wanted, preferences)), last_size_(size()) {}

WindowSize DesktopWindow::size() const {
  WindowSize size;
  glfwGetWindowSize(window_, &size.width, &size.height);
  return size;
}

float DesktopWindow::scale() const {
  float wanted = 1;
  int pixels = 0;
  glfwGetWindowContentScale(window_, &wanted, nullptr);
  glfwGetFramebufferSize(window_, &pixels, nullptr);
  const float applied = real(std::max(1, pixels)) / real(std::max(1, size().width));
  return std::max(1.F, wanted / applied);
}

void DesktopWindow::remember_size(Preferences& preferences) {
  if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE) return;
  const WindowSize now = size();
  if (now == std::exchange(last_size_, now)) return;
  preferences.maximised = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
  const auto unscaled = [this](int length) {
    return static_cast<int>(std::lround(real(length) / scale()));
  };
  if (!preferences.maximised) preferences.window = {unscaled(now.width), unscaled(now.height)};
}

}  // namespace backtrack
