#include "app/gui/widgets/opaque_box.hpp"

#include <glad/gl.h>

#include <cmath>
#include <cstring>

#include "visualizers/scene/geometry.hpp"

namespace backtrack {
namespace {

/// All that the callback needs, since it may run while ImGui builds another frame.
struct Clearing {
  ImU32 color;
  float screen_height;
  ImVec2 density;
};

void clear_clip_rect(const ImDrawList*, const ImDrawCmd* command) {
  Clearing clearing{};
  std::memcpy(&clearing, command->UserCallbackData, sizeof clearing);
  const auto across = [&](float x) { return static_cast<int>(x * clearing.density.x); };
  const auto up = [&](float y) {
    return static_cast<int>((clearing.screen_height - y) * clearing.density.y);
  };
  const auto [left, top, right, bottom] = command->ClipRect;
  glScissor(across(left), up(bottom), across(right) - across(left), up(top) - up(bottom));
  const auto [r, g, b, a] = ImGui::ColorConvertU32ToFloat4(clearing.color);
  glClearColor(r, g, b, a);
  glClear(GL_COLOR_BUFFER_BIT);
}

void fill_rectangle(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 color) {
  if (high.x <= low.x || high.y <= low.y) return;
  if ((high.x - low.x) * (high.y - low.y) < 15'000) {
    list.AddRectFilled(low, high, color);
    return;
  }
  list.PushClipRect(low, high, true);
  Clearing clearing{color, ImGui::GetIO().DisplaySize.y, ImGui::GetIO().DisplayFramebufferScale};
  list.AddCallback(clear_clip_rect, &clearing, sizeof clearing);
  list.PopClipRect();
}

}  // namespace

void clear_to(Color color) {
  glClearColor(real(color.r) / 255, real(color.g) / 255, real(color.b) / 255, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

void fill_opaque(ImDrawList& list, PixelBox box, ImU32 color) {
  const auto [low, high, radius] = box;
  const float cap = std::ceil(radius);
  fill_rectangle(list, {low.x + cap, low.y}, {high.x - cap, high.y}, color);
  if (cap == 0) return;
  for (const float left : {low.x, high.x - 2 * cap}) {
    if (high.y - low.y < 5 * cap) {
      list.AddRectFilled({left, low.y}, {left + 2 * cap, high.y}, color, radius);
      continue;
    }
    for (const float y : {low.y + cap, high.y - cap})
      list.AddCircleFilled({left + cap, y}, cap, color);
    const float edge = left == low.x ? left : left + cap;
    fill_rectangle(list, {edge, low.y + cap}, {edge + cap, high.y - cap}, color);
  }
}

}  // namespace backtrack
