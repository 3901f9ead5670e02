#include "app/gui/shell/window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include "app/commands/commands.hpp"
#include "app/gui/shell/canvas.hpp"
#include "app/gui/shell/frame_thread.hpp"
#include "app/gui/shell/full_screen.hpp"
#include "app/gui/shell/interface.hpp"
#include "app/gui/shell/report.hpp"
#include "app/gui/shell/window_input.hpp"
#include "app/storage/files.hpp"
#include "app/storage/opening.hpp"
#include "visualizers/export/raster.hpp"

namespace backtrack {
namespace {

/// A little under a sixtieth, so that a late wake never makes a frame miss the display's refresh.
constexpr Seconds frame_time{1.0 / 64};
/// ImGui needs a few frames to settle after input: a popup measures itself, a click is released.
constexpr int frames_after_input = 3;

/// GLFW_WAYLAND_APP_ID, by number: the library at hand may be 3.4 even if its header was not.
constexpr int wayland_app_id_hint = 0x00026001;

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

/// At a scale of 1, since GLFW or the system multiplies it by the monitor's.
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

GLFWwindow* create_window(const WindowOptions& options, const Preferences& preferences) {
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
  glfwWindowHintString(wayland_app_id_hint, "backtrack-lab");
  glfwGetError(nullptr);  // GLFW 3.3 does not know that hint.
  glfwWindowHint(GLFW_MAXIMIZED, preferences.maximised && !options.size ? GLFW_TRUE : GLFW_FALSE);
  const WindowSize size = options.size ? *options.size : opening_size(preferences.window);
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

void open_dropped(Workspace& workspace, const std::vector<std::string>& paths) {
  workspace.screen.blank = false;
  attempt(workspace, [&](Workspace& w) {
    if (paths.size() > 1) refuse("These are {} files. Drop one at a time.", paths.size());
    open_file(w, paths.front());
  });
}

class Window {
 public:
  Window(Workspace& workspace, const WindowOptions& options, Autosave& autosave)
      : workspace_(workspace),
        options_(options),
        autosave_(autosave),
        window_(create_window(options, workspace.preferences)) {
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    share_clipboard();
    if (!options.report.empty()) interface_.ui().keep_transcript();
    if (!options.screenshot.empty()) ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
  }
  ~Window() {
    workspace_.screen.clipboard = {};
    ImGui_ImplGlfw_Shutdown();
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  void run() {
    while (glfwWindowShouldClose(window_) == GLFW_FALSE) {
      draw();
      const bool is_busy = interface_.is_busy() || input_.is_waiting();
      frames_owed_ = is_busy ? frames_after_input : std::max(0, frames_owed_ - 1);
      const bool settled = frames_owed_ <= 0;
      if (settled) remember_size();
      autosave_.update(workspace_);
      if (!options_.report.empty()) {
        write_report(options_.report, interface_.ui(),
                     {settled, settled && !workspace_.next_update() && !autosave_.is_behind(),
                      longest_frame_});
      }
      if (!options_.screenshot.empty() && settled && workspace_.is_ready_for_a_picture()) {
        write_file(options_.screenshot, encode_png(canvas_.read_pixels()));
        return;
      }
      show();
      wait(settled);
    }
    remember_size();
    autosave_.save(workspace_);
  }

 private:
  /// With the commands and with ImGui's text fields. GLFW lets only this thread touch it.
  void share_clipboard() {
    workspace_.screen.clipboard = {
        [this] {
          frame_thread_.ask([this] {
            const char* text = glfwGetClipboardString(nullptr);
            pasted_ = text ? text : "";
          });
          return pasted_;
        },
        [this](const std::string& text) {
          frame_thread_.ask([&] { glfwSetClipboardString(nullptr, text.c_str()); });
        }};
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_ClipboardUserData = this;
    platform.Platform_GetClipboardTextFn = [](ImGuiContext* /*context*/) {
      auto& self = *static_cast<Window*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
      self.workspace_.screen.clipboard.read();
      return self.pasted_.c_str();
    };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext* /*context*/, const char* text) {
      static_cast<Window*>(ImGui::GetPlatformIO().Platform_ClipboardUserData)
          ->workspace_.screen.clipboard.write(text);
    };
  }

  void draw() {
    const auto now = Clock::now();
    const Seconds elapsed = now - std::exchange(frame_began_, now);
    unshown_since_ = now;
    full_screen_.set(window_, workspace_.screen.presenting && options_.screenshot.empty());
    interface_.ui().set_monitor_scale(scale());
    input_.deliver();
    ImGui_ImplGlfw_NewFrame();
    // A window that is minimised has no size, on Windows.
    ImVec2& room = ImGui::GetIO().DisplaySize;
    if (room.x <= 0 || room.y <= 0) room = {real(least_window.width), real(least_window.height)};

    const auto build = [&, dropped = input_.take_dropped()] {
      if (!dropped.empty()) open_dropped(workspace_, dropped);
      workspace_.update(elapsed);
      ImGui::NewFrame();
      interface_.draw(workspace_);
      ImGui::Render();
    };
    const auto meanwhile = [&] {
      glfwPollEvents();
      canvas_.draw_waiting(Clock::now() - now);
      show();
    };
    options_.has_threads ? frame_thread_.run(build, meanwhile) : build();
    canvas_.draw(interface_.ui().theme());
  }

  void show() {
    glfwSwapBuffers(window_);
    const auto now = Clock::now();
    longest_frame_ = std::max<Seconds>(longest_frame_, now - std::exchange(unshown_since_, now));
  }

  /// Sleeps until there is something new to draw; for ever, if only input can bring that.
  void wait(bool settled) {
    std::optional<Seconds> due = settled ? workspace_.next_update() : Seconds(0);
    if (autosave_.is_behind()) due = std::min(due.value_or(Seconds::max()), Seconds(0.1));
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

  /// Only what the user has done to it counts, not --size or a small monitor.
  void remember_size() {
    if (workspace_.screen.presenting || glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE)
      return;
    const WindowSize now = size();
    if (now == std::exchange(size_, now)) return;
    Preferences& preferences = workspace_.preferences;
    preferences.maximised = glfwGetWindowAttrib(window_, GLFW_MAXIMIZED) == GLFW_TRUE;
    const auto unscaled = [this](int length) {
      return static_cast<int>(std::lround(real(length) / scale()));
    };
    if (!preferences.maximised) preferences.window = {unscaled(now.width), unscaled(now.height)};
  }

  /// What is left for us of the monitor's scale. Wayland and macOS apply it themselves, by giving
  /// the window more pixels than its size.
  [[nodiscard]] float scale() const {
    float wanted = 1;
    glfwGetWindowContentScale(window_, &wanted, nullptr);
    const float applied = real(std::max(1, pixel_size().width)) / real(std::max(1, size().width));
    return std::max(1.F, wanted / applied);
  }

  [[nodiscard]] WindowSize size() const {
    WindowSize size;
    glfwGetWindowSize(window_, &size.width, &size.height);
    return size;
  }

  [[nodiscard]] WindowSize pixel_size() const {
    WindowSize size;
    glfwGetFramebufferSize(window_, &size.width, &size.height);
    return size;
  }

  Workspace& workspace_;
  const WindowOptions& options_;
  Autosave& autosave_;
  Glfw glfw_;
  GLFWwindow* window_;
  WindowSize size_ = size();
  FullScreen full_screen_;
  Interface interface_;
  WindowInput input_{window_};
  Canvas canvas_{window_};
  FrameThread frame_thread_;
  std::string pasted_;
  Clock::time_point unshown_since_;
  Seconds longest_frame_{};
  Clock::time_point frame_began_ = Clock::now();
  int frames_owed_ = frames_after_input;
};

}  // namespace

void run_window(Workspace& workspace, const WindowOptions& options, Autosave& autosave) {
  Window(workspace, options, autosave).run();
}

}  // namespace backtrack
