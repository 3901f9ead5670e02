#pragma once

#include <imgui.h>

#include <memory>
#include <vector>

#include "core/replay/deadline.hpp"
#include "visualizers/export/raster.hpp"

struct GLFWwindow;

namespace backtrack {

/// All that the window does with OpenGL.
class Canvas {
 public:
  explicit Canvas(GLFWwindow* window);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// Draws the frame that ImGui has built, and keeps a copy.
  void draw(const Theme& theme);
  /// Draws that copy, with a bar that moves once the wait is worth a word. It leaves ImGui alone,
  /// so the next frame may be under way.
  void draw_waiting(Seconds waited);
  [[nodiscard]] Image read_pixels() const;

 private:
  struct Deleter {
    void operator()(ImDrawList* list) const { IM_DELETE(list); }
  };

  GLFWwindow* window_;
  Theme theme_ = Theme::of(ThemeKind::light);
  std::vector<std::unique_ptr<ImDrawList, Deleter>> lists_;
  ImDrawData copy_;
};

}  // namespace backtrack
