#include "app/gui/desktop/window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include "app/commands/commands.hpp"
#include "app/files/disk.hpp"
#include "app/gui/desktop/canvas.hpp"
#include "app/gui/desktop/desktop_window.hpp"
#include "app/gui/desktop/frame_thread.hpp"
#include "app/gui/desktop/full_screen.hpp"
#include "app/gui/desktop/window_input.hpp"
#include "app/gui/shell/interface.hpp"
#include "app/gui/shell/report.hpp"
#include "app/sharing/opening.hpp"
#include "visualizers/export/raster.hpp"

namespace backtrack {
namespace {

/// A little under a sixtieth, so that a late wake never makes a frame miss the display's refresh.
constexpr Seconds frame_time{1.0 / 64};

void take_drop(Workspace& workspace, const std::vector<std::string>& paths) {
  workspace.screen.blank = false;
  attempt(workspace, [&](Workspace& w) { open_dropped(w, paths); });
}

class Window {
 public:
  Window(Workspace& workspace, const WindowOptions& options, Autosave& autosave)
      : workspace_(workspace),
        options_(options),
        autosave_(autosave),
        desktop_(options.size, workspace.preferences) {
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    share_clipboard();
    if (!options.report.empty()) interface_.ui().keep_transcript();
    if (!options.screenshot.empty()) ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
  }
  ~Window() {
    workspace_.host = {};
    ImGui_ImplGlfw_Shutdown();
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  void run() {
    while (glfwWindowShouldClose(window_) == GLFW_FALSE) {
      draw();
      if (input_.is_waiting()) interface_.wake();
      if (interface_.is_settled()) remember_size();
      if (autosave_.update(workspace_)) interface_.wake();
      const bool settled = interface_.is_settled();
      if (!options_.report.empty()) report(settled);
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
  /// Gives the commands and ImGui's text fields the clipboard. GLFW lets only this thread touch it.
  void share_clipboard() {
    workspace_.host = {[this] {
                         std::string pasted;
                         frame_thread_.ask([&] {
                           const char* text = glfwGetClipboardString(nullptr);
                           pasted = text ? text : "";
                         });
                         return pasted;
                       },
                       [this](const std::string& text) {
                         frame_thread_.ask([&] { glfwSetClipboardString(nullptr, text.c_str()); });
                       }};
    interface_.share_clipboard(workspace_.host);
  }

  void draw() {
    const auto now = Clock::now();
    const Seconds elapsed = now - std::exchange(frame_began_, now);
    unshown_since_ = now;
    full_screen_.set(window_, workspace_.screen.presenting && options_.screenshot.empty());
    interface_.ui().set_device({.monitor_scale = desktop_.scale()});
    input_.deliver();
    ImGui_ImplGlfw_NewFrame();
    // A window that is minimised has no size, on Windows.
    ImVec2& room = ImGui::GetIO().DisplaySize;
    if (room.x <= 0 || room.y <= 0) room = {real(least_window.width), real(least_window.height)};

    const auto build = [&, dropped = input_.take_dropped()] {
      if (!dropped.empty()) take_drop(workspace_, dropped);
      workspace_.update(elapsed);
      interface_.draw(workspace_);
    };
    const auto meanwhile = [&] {
      glfwPollEvents();
      canvas_.draw_waiting(Clock::now() - now);
      show();
    };
    options_.has_threads ? frame_thread_.run(build, meanwhile) : build();
    canvas_.draw(interface_.ui().theme());
  }

  void report(bool settled) {
    const auto began = Clock::now();
    const bool is_idle = settled && !workspace_.next_update() && !autosave_.is_behind();
    write_file(options_.report, report_json(interface_.ui(), {settled, is_idle, longest_frame_}));
    unshown_since_ += Clock::now() - began;  // A user's frame does not wait for this.
  }

  void remember_size() {
    if (!workspace_.screen.presenting) desktop_.remember_size(workspace_.preferences);
  }

  void show() {
    glfwSwapBuffers(window_);
    const auto now = Clock::now();
    longest_frame_ = std::max<Seconds>(longest_frame_, now - std::exchange(unshown_since_, now));
  }

  /// Sleeps until there is something new to draw; for ever, if only input can bring that.
  void wait(bool settled) {
    std::optional<Seconds> due = settled ? workspace_.next_update() : Seconds(0);
    if (const auto look = workspace_.runner.next_look()) due = std::min(due.value_or(*look), *look);
    if (autosave_.is_behind()) due = std::min(due.value_or(Seconds::max()), Seconds(0.1));
    std::this_thread::sleep_until(frame_began_ + frame_time);
    if (!due) {
      glfwWaitEvents();
      interface_.wake();
    } else if (const Seconds left = *due - (Clock::now() - frame_began_); left > Seconds(0)) {
      glfwWaitEventsTimeout(left.count());
    } else {
      glfwPollEvents();
    }
  }

  Workspace& workspace_;
  const WindowOptions& options_;
  Autosave& autosave_;
  DesktopWindow desktop_;
  GLFWwindow* window_ = desktop_.handle();
  FullScreen full_screen_;
  Interface interface_;
  WindowInput input_{window_};
  Canvas canvas_{window_};
  FrameThread frame_thread_;

  Clock::time_point unshown_since_;
  Seconds longest_frame_{};
  Clock::time_point frame_began_ = Clock::now();
};

}  // namespace

void run_window(Workspace& workspace, const WindowOptions& options, Autosave& autosave) {
  Window(workspace, options, autosave).run();
}

}  // namespace backtrack
