// Boxes that are cheap for software OpenGL. It samples the font atlas and blends for every pixel of
// a triangle, and for all those near its edges, so ImGui's fans of long slivers cost most of a
// frame. Here the straight parts are plain rectangles, and a large one is cleared and not drawn at
// all.
#pragma once

#include <imgui.h>

#include "visualizers/scene/theme.hpp"

namespace backtrack {

/// Its corners lie on whole pixels.
struct PixelBox {
  ImVec2 low;
  ImVec2 high;
  float radius = 0;
};

/// The parts overlap, so the colour must be opaque.
void fill_opaque(ImDrawList& list, PixelBox box, ImU32 color);

/// Clears the whole screen, or the scissor's part of it, with OpenGL.
void clear_to(Color color);

}  // namespace backtrack
