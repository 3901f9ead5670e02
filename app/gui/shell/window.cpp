#include "app/gui/shell/window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include "app/commands/commands.hpp"
#include "app/gui/shell/full_screen.hpp"
#include "app/gui/shell/interface.hpp"
#include "app/gui/shell/report.hpp"
#include "app/storage/files.hpp"
#include "app/storage/opening.hpp"
#include "visualizers/export/raster.hpp"

namespace backtrack {
namespace {

/// A little under a sixtieth, so that a late wake never makes a frame miss the display's refresh.
constexpr Seconds frame_time{1.0 / 64};
/// ImGui needs a few frames to settle after input: a popup measures itself, a click is released.
constexpr int frames_after_input = 3;

/// On macOS a window is measured in points, which already follow the monitor.
#ifdef __APPLE__
constexpr bool scales_with_monitor = false;
#else
constexpr bool scales_with_monitor = true;
#endif

std::string glfw_complaint() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description ? description : "no reason given";
}

class Glfw {
 public:
  Glfw() {
    if (glfwInit() == GLFW_TRUE) return;
    throw DisplayError(fmt::format(
        "there is no display to open the window on ({}). Run this from a desktop or under "
        "xvfb-run; 'backtrack solve' and the other commands need no display",
        glfw_complaint()));
  }
  ~Glfw() { glfwTerminate(); }
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
};

WindowSize usual_size() {
  WindowSize size;
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (!monitor) return size;
  WindowSize room;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
  float scale = 1;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  if (!scales_with_monitor) scale = 1;
  // GLFW multiplies what it is given by the monitor's scale.
  const float growth = std::max(1.F, std::floor(real(room.width) / scale / 1920));
  return {static_cast<int>(std::min(real(size.width) * growth, real(room.width) / scale)),
          static_cast<int>(std::min(real(size.height) * growth, real(room.height) / scale))};
}

GLFWwindow* create_window(const WindowOptions& options) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, options.size ? GLFW_FALSE : GLFW_TRUE);
  glfwWindowHint(GLFW_AUTO_ICONIFY,
                 GLFW_FALSE);  // The projector keeps its picture while the laptop is used.
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "backtrack-lab");
  const WindowSize size = options.size ? *options.size : usual_size();
  GLFWwindow* window = glfwCreateWindow(size.width, size.height, "Backtrack Lab", nullptr, nullptr);
  if (window) glfwMakeContextCurrent(window);
  if (!window || gladLoadGL(glfwGetProcAddress) == 0) {
    throw DisplayError(fmt::format(
        "the window needs OpenGL 3.3, which this display does not offer ({}). Update the graphics "
        "driver, or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1",
        glfw_complaint()));
  }
  glfwSetWindowSizeLimits(window, 640, 480, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSwapInterval(1);
  return window;
}

class Window {
 public:
  Window(Workspace& workspace, const WindowOptions& options, Autosave& autosave)
      : workspace_(workspace),
        options_(options),
        autosave_(autosave),
        window_(create_window(options)) {
    workspace.screen.clipboard = {
        [] {
          const char* text = glfwGetClipboardString(nullptr);
          return std::string(text ? text : "");
        },
        [](const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }};
    glfwSetWindowUserPointer(window_, &workspace);
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
      auto& target = *static_cast<Workspace*>(glfwGetWindowUserPointer(window));
      if (count > 0) attempt(target, [&](Workspace& w) { open_file(w, paths[0]); });
    });
    ImGui_ImplGlfw_InitForOpenGL(window_, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    if (!options.report.empty()) interface_.ui().keep_transcript();
    if (!options.screenshot.empty()) ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
  }
  ~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  void run() {
    while (glfwWindowShouldClose(window_) == GLFW_FALSE) {
      draw();
      frames_owed_ = interface_.is_busy() ? frames_after_input : std::max(0, frames_owed_ - 1);
      const bool settled = frames_owed_ <= 0;
      if (settled || workspace_.panes.playback.direction() != 0) autosave_.update(workspace_);
      if (!options_.report.empty()) {
        write_report(options_.report, interface_.ui(), settled,
                     settled && !workspace_.next_update() && !autosave_.is_behind());
      }
      if (!options_.screenshot.empty() && settled && workspace_.is_ready_for_a_picture()) {
        write_file(options_.screenshot, encode_png(read_pixels()));
        return;
      }
      glfwSwapBuffers(window_);
      wait(settled);
    }
    autosave_.save(workspace_);
  }

 private:
  void draw() {
    const auto now = Clock::now();
    workspace_.update(now - std::exchange(frame_began_, now));
    full_screen_.set(window_, workspace_.screen.presenting && options_.screenshot.empty());
    float scale = 1;
    if (scales_with_monitor) glfwGetWindowContentScale(window_, &scale, nullptr);
    interface_.ui().set_monitor_scale(scale);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    interface_.draw(workspace_);
    ImGui::Render();

    const WindowSize size = pixel_size();
    const ImVec4 page = ImGui::ColorConvertU32ToFloat4(packed(interface_.ui().theme().page));
    glViewport(0, 0, size.width, size.height);
    glClearColor(page.x, page.y, page.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }

  /// Sleeps until there is something new to draw; for ever, if only input can bring that.
  void wait(bool settled) {
    std::optional<Seconds> due = settled ? workspace_.next_update() : Seconds(0);
    if (!due && autosave_.is_behind()) due = Seconds(0.25);
    std::this_thread::sleep_until(frame_began_ + frame_time);
    if (!due) {
      glfwWaitEvents();
      frames_owed_ = frames_after_input;
    } else if (const Seconds left = *due - (Clock::now() - frame_began_); left > Seconds(0)) {
      glfwWaitEventsTimeout(left.count());
    } else {
      glfwPollEvents();
    }
  }

  [[nodiscard]] WindowSize pixel_size() const {
    WindowSize size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    return size;
  }

  [[nodiscard]] Image read_pixels() const {
    const WindowSize size = pixel_size();
    Image image(size.width, size.height, Color{});
    for (int y = 0; y < size.height; ++y) {  // OpenGL counts rows from the bottom.
      glReadPixels(0, size.height - 1 - y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                   &image.at(0, y));
    }
    for (Color& pixel : image.pixels) pixel.a = 255;
    return image;
  }

  Workspace& workspace_;
  const WindowOptions& options_;
  Autosave& autosave_;
  Glfw glfw_;
  GLFWwindow* window_;
  FullScreen full_screen_;
  Interface interface_;
  Clock::time_point frame_began_ = Clock::now();
  int frames_owed_ = frames_after_input;
};

}  // namespace

void run_window(Workspace& workspace, const WindowOptions& options, Autosave& autosave) {
  Window(workspace, options, autosave).run();
}

}  // namespace backtrack
