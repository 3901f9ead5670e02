// Puts a scene's shapes into an ImGui draw list.
#pragma once

#include <imgui.h>

#include <array>
#include <span>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

inline ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }

class Painter {
 public:
  explicit Painter(const Typefaces& typefaces) : typefaces_(typefaces) {}
  /// Loads them into the current ImGui context.
  void load_fonts();

  /// The pixels in one layout unit.
  float scale() const { return scale_; }
  void set_scale(float scale) { scale_ = scale; }
  ImVec2 pixels(Point point) const { return {point.x * scale_, point.y * scale_}; }
  Point units(ImVec2 point) const { return {point.x / scale_, point.y / scale_}; }

  /// Call it within a window, in every frame.
  void follow_pixel_density() const;
  void paint(ImDrawList& list, std::span<const Shape> shapes) const;

  ImFont* font(Font font) const { return fonts_.at(static_cast<std::size_t>(font)); }
  /// ImGui sizes a font by its line height, in whole pixels.
  float font_pixels(Font font, float size) const;

  /// For `--report`, in pixels: the size that a text comes out at, and the box round its ink.
  float em_pixels(const Shape& text) const {
    return font_pixels(text.font, text.radius) / typefaces_.line_height(text.font);
  }
  Rect ink_of(const Shape& text) const {
    return ink_of(text.text, *font(text.font), font_pixels(text.font, text.radius),
                  corner_of(text));
  }
  static Rect ink_of(std::string_view text, ImFont& face, float height, ImVec2 corner);

 private:
  ImVec2 corner_of(const Shape& text) const;
  void paint_box(ImDrawList& list, const Shape& box) const;
  void paint_line(ImDrawList& list, const Shape& line) const;
  void paint_triangle(ImDrawList& list, const Shape& triangle) const;
  void paint_text(ImDrawList& list, const Shape& text) const;
  /// Strokes and clears the list's current path.
  void stroke_path(ImDrawList& list, const Shape& shape, bool closed) const;

  const Typefaces& typefaces_;
  std::array<ImFont*, font_count> fonts_{};
  float scale_ = 1;
};

}  // namespace backtrack
