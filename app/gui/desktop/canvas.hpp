// All that the desktop's window does with OpenGL.
#pragma once

#include <imgui.h>

#include <memory>
#include <vector>

#include "core/replay/deadline.hpp"
#include "visualizers/export/raster.hpp"

struct GLFWwindow;

namespace backtrack {

class Canvas {
 public:
  explicit Canvas(GLFWwindow* window);
  ~Canvas();
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;

  /// Draws the frame that ImGui has built, and keeps a copy.
  void draw(const Theme& theme);
  /// Draws that copy again, with a moving bar if the wait is long. It does not call ImGui, so the
  /// next frame may be under way.
  void draw_waiting(Seconds waited);
  Image read_pixels() const;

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
