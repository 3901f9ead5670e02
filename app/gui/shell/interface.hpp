// One frame of the window. Start at `Interface::draw_all`.
#pragma once

#include "app/gui/dialogs/dialogs.hpp"
#include "app/gui/panels/lesson_editor.hpp"
#include "app/gui/widgets/ui.hpp"

namespace backtrack {

/// Builds the frames of the window. It owns the ImGui context but knows no GLFW or OpenGL, so
/// benchmarks can run it without a display.
class Interface {
 public:
  Interface() = default;

  /// Builds a whole ImGui frame, whose draw data is then ready.
  void draw(Workspace& workspace);
  /// Whether this frame had input, or more is queued. ImGui hands out a little in each frame.
  static bool has_input();
  /// Something has happened that the next frames must show.
  void wake() { frames_left_ = frames_after_input; }
  /// Whether all input has had its effect, and the picture is finished.
  bool is_settled() const { return frames_left_ == 0; }
  /// Gives the text fields the host's clipboard. The host must outlive the frames.
  void share_clipboard(Host& host);
  Ui& ui() { return ui_; }

 private:
  /// ImGui needs a few frames to settle after input: a popup measures itself, a click is released.
  static constexpr int frames_after_input = 3;

  class Context {
   public:
    Context();
    ~Context() { ImGui::DestroyContext(); }
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
  };

  void draw_all(Workspace& workspace);
  void draw_page(Workspace& workspace, Rect area);
  void draw_blank(Workspace& workspace);
  void draw_notice(const Notice& notice);

  Context context_;
  Typefaces typefaces_;
  Ui ui_{typefaces_};
  Dialogs dialogs_;
  LessonEditor lesson_editor_;
  Host* host_ = nullptr;
  std::string pasted_;  ///< ImGui reads it after the call that fetched it.
  int frames_left_ = frames_after_input;
};

/// Runs the commands whose keys were pressed, unless a menu or a text field has the keyboard.
void dispatch_keys(Ui& ui, Workspace& workspace);

}  // namespace backtrack
