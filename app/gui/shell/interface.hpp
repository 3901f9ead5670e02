#pragma once

#include "app/gui/dialogs/dialogs.hpp"
#include "app/gui/widgets/ui.hpp"

namespace backtrack {

/// Builds the frames of the window. It owns the ImGui context but knows no GLFW or OpenGL, so
/// benchmarks can run it without a display.
class Interface {
 public:
  Interface() = default;

  /// Call between `ImGui::NewFrame` and `ImGui::Render`.
  void draw(Workspace& workspace);
  /// Whether the last frame left work for the next: input to handle, or a picture to finish.
  [[nodiscard]] bool is_busy() const;
  [[nodiscard]] Ui& ui() { return ui_; }

 private:
  class Context {
   public:
    Context();
    ~Context() { ImGui::DestroyContext(); }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
  };

  void draw_panes(Workspace& workspace, Rect area);
  void draw_page(Workspace& workspace, Rect area);
  void draw_blank(Workspace& workspace);
  void draw_notice(Workspace& workspace, Rect area);

  Context context_;
  Typefaces typefaces_;
  Ui ui_{typefaces_};
  Dialogs dialogs_;
};

}  // namespace backtrack
