#include "app/gui/widgets/painter.hpp"

#include <cfloat>
#include <optional>

#include "app/gui/widgets/opaque_box.hpp"
#include "core/text/encoding.hpp"
#include "visualizers/scene/dashes.hpp"

namespace backtrack {
namespace {

ImFont* load(Font font, bool merge) {
  const std::string_view file = Typefaces::file_of(font);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                    static_cast<int>(file.size()), 0, &config);
}

ImVec2 snapped(ImVec2 point) { return {std::round(point.x), std::round(point.y)}; }

}  // namespace

void Painter::load_fonts() {
  for (std::size_t index = 0; index < font_count; ++index) {
    fonts_.at(index) = load(static_cast<Font>(index), false);
    if (static_cast<Font>(index) != Font::symbols) load(Font::symbols, true);
  }
}

float Painter::font_pixels(Font font, float size) const {
  // Rounding leans down, so that text is seldom wider than the layout measured it.
  // But it never takes readable text below the least.
  const float unit = typefaces_.line_height(font) * scale_;
  return std::max(size >= least_text ? std::ceil(least_text * unit - 0.02F) : 1,
                  std::floor(size * unit + 0.25F));
}

void Painter::follow_pixel_density() const {
  // ImGui tells a font how dense the screen is only when that font is pushed.
  for (ImFont* face : fonts_) {
    ImGui::PushFont(face, 0);
    ImGui::PopFont();
  }
}

void Painter::paint(ImDrawList& list, std::span<const Shape> shapes) const {
  for (const Shape& shape : shapes) {
    switch (shape.kind) {
      case Shape::Kind::box: paint_box(list, shape); break;
      case Shape::Kind::line: paint_line(list, shape); break;
      case Shape::Kind::triangle: paint_triangle(list, shape); break;
      case Shape::Kind::text: paint_text(list, shape); break;
    }
  }
}

void Painter::stroke_path(ImDrawList& list, const Shape& shape, bool closed) const {
  const ImU32 color = packed(shape.stroke_color);
  // A whole width takes one textured strip, where any other takes three.
  const float width = std::max(1.F, std::round(shape.stroke_width * scale_));
  const auto stroke = [&](ImDrawFlags flags) {
#if IMGUI_VERSION_NUM >= 19280  // These two arguments changed places.
    list.PathStroke(color, width, flags);
#else
    list.PathStroke(color, flags, width);
#endif
  };
  if (shape.dash <= 0) {
    stroke(closed ? ImDrawFlags_Closed : ImDrawFlags_None);
    return;
  }
  std::vector<Point> path;
  for (const ImVec2 point : list._Path) path.push_back({point.x, point.y});
  if (closed) path.push_back(path.front());
  list.PathClear();
  for_each_dash(path, std::max(2.F, shape.dash * scale_), [&](Point from, Point to) {
    list.PathLineTo({from.x, from.y});
    list.PathLineTo({to.x, to.y});
    stroke(ImDrawFlags_None);
  });
}

void Painter::paint_box(ImDrawList& list, const Shape& box) const {
  const float radius = box.radius * scale_;
  const ImVec2 low = pixels(box.a);
  const ImVec2 high = pixels(box.b);
  const bool round = radius > 0 && std::max(high.x - low.x, high.y - low.y) <= 2 * radius + 0.5F;
  const auto trace = [&](float offset) {
    if (round) {
      const int segments = std::clamp(static_cast<int>(radius * 1.3F) + 6, 8, 48);
      const float full_turn = 6.2831853F * real(segments - 1) / real(segments);
      list.PathArcTo({(low.x + high.x) / 2, (low.y + high.y) / 2}, radius, 0, full_turn,
                     segments - 1);
    } else {
      list.PathRect({std::round(low.x) + offset, std::round(low.y) + offset},
                    {std::round(high.x) - offset, std::round(high.y) - offset}, radius);
    }
  };
  const bool wide = high.x - low.x > 5 * radius;
  if (box.fill_color.a == 255 && wide) {
    fill_opaque(list, {snapped(low), snapped(high), radius}, packed(box.fill_color));
  } else if (box.fill_color.a > 0 && radius <= 0) {
    list.AddRectFilled(snapped(low), snapped(high), packed(box.fill_color));
  } else if (box.fill_color.a > 0) {
    trace(0);
    list.PathFillConvex(packed(box.fill_color));
  }
  if (box.stroke_color.a > 0) {
    trace(0.5F);
    stroke_path(list, box, true);
  }
}

void Painter::paint_line(ImDrawList& list, const Shape& line) const {
  const ImVec2 from = pixels(line.a);
  const ImVec2 to = pixels(line.b);
  if (line.dash <= 0 && (from.x == to.x || from.y == to.y)) {
    // Grid lines are crisp as whole pixels.
    const float width = std::max(1.F, std::round(line.stroke_width * scale_));
    const ImVec2 pad = from.x == to.x ? ImVec2(width / 2, 0) : ImVec2(0, width / 2);
    list.AddRectFilled(snapped({std::min(from.x, to.x) - pad.x, std::min(from.y, to.y) - pad.y}),
                       snapped({std::max(from.x, to.x) + pad.x, std::max(from.y, to.y) + pad.y}),
                       packed(line.stroke_color));
    return;
  }
  list.PathLineTo(from);
  list.PathLineTo(to);
  stroke_path(list, line, false);
}

void Painter::paint_triangle(ImDrawList& list, const Shape& triangle) const {
  // ImGui smooths the edges properly only when the corners run clockwise.
  const Point ab = triangle.b - triangle.a;
  const Point ac = triangle.c - triangle.a;
  const bool clockwise = ab.x * ac.y > ab.y * ac.x;
  const ImVec2 a = pixels(triangle.a);
  const ImVec2 b = pixels(clockwise ? triangle.b : triangle.c);
  const ImVec2 c = pixels(clockwise ? triangle.c : triangle.b);
  list.AddTriangleFilled(a, b, c, packed(triangle.fill_color));
  if (triangle.stroke_color.a == 0) return;
  for (const ImVec2 corner : {a, b, c}) list.PathLineTo(corner);
  stroke_path(list, triangle, true);
}

ImVec2 Painter::corner_of(const Shape& text) const {
  ImFont* face = font(text.font);
  const float height = font_pixels(text.font, text.radius);
  ImVec2 corner = pixels(text.a);
  if (text.align != Align::left)
    corner.x -=
        face->CalcTextSizeA(height, FLT_MAX, 0, text.text.c_str()).x * share_before(text.align);
  corner.y += em_pixels(text) * Typefaces::middle - face->GetFontBaked(height)->Ascent;
  return snapped(corner);
}

void Painter::paint_text(ImDrawList& list, const Shape& text) const {
  if (text.text.empty() || text.fill_color.a == 0) return;
  list.AddText(font(text.font), font_pixels(text.font, text.radius), corner_of(text),
               packed(text.fill_color), text.text.c_str());
}

Rect Painter::ink_of(std::string_view text, ImFont& face, float height, ImVec2 corner) {
  std::optional<Rect> ink;
  while (!text.empty()) {
    const ImFontGlyph& glyph =
        *face.GetFontBaked(height)->FindGlyph(static_cast<ImWchar>(take_character(text)));
    const Rect box{corner.x + glyph.X0, corner.y + glyph.Y0, glyph.X1 - glyph.X0,
                   glyph.Y1 - glyph.Y0};
    if (glyph.Visible != 0) ink = ink.value_or(box).united(box);
    corner.x += glyph.AdvanceX;
  }
  return ink.value_or(Rect{corner.x, corner.y, 0, 0});
}

}  // namespace backtrack
