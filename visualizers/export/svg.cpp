#include "visualizers/export/svg.hpp"

#include <fmt/format.h>

#include "core/text/escaping.hpp"
#include "visualizers/scene/dashes.hpp"

namespace backtrack {
namespace {

std::string svg_paint(std::string_view role, Color color) {
  if (color.a == 0) return role == "fill" ? R"( fill="none")" : "";
  std::string text = fmt::format(R"( {}="#{}")", role, hex_digits(color));
  if (color.a < 255) text += fmt::format(R"( {}-opacity="{:.2f}")", role, color.a / 255.0);
  return text;
}

std::string svg_style(const Shape& shape) {
  std::string text = svg_paint("fill", shape.fill_color) + svg_paint("stroke", shape.stroke_color);
  if (shape.stroke_color.a == 0) return text;
  text += fmt::format(R"( stroke-width="{:.2f}")", shape.stroke_width);
  if (shape.dash > 0)
    text += fmt::format(R"( stroke-dasharray="{:.1f} {:.1f}")", shape.dash, shape.dash * dash_gap);
  return text;
}

std::string_view svg_font(Font font) {
  switch (font) {
    case Font::medium: return R"( font-weight="500")";
    case Font::bold: return R"( font-weight="600")";
    case Font::mono: return R"( font-family="JetBrains Mono, monospace" xml:space="preserve")";
    case Font::symbols: return R"( font-family="DejaVu Sans, Segoe UI Symbol, sans-serif")";
    default: return "";
  }
}

std::string svg_element(const Shape& shape) {
  const Point a = shape.a;
  const Point b = shape.b;
  switch (shape.kind) {
    case Shape::Kind::box:
      return fmt::format(
          R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{:.1f}"{}/>)", a.x, a.y,
          std::max(0.F, b.x - a.x), std::max(0.F, b.y - a.y), shape.radius, svg_style(shape));
    case Shape::Kind::line:
      return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}"{}/>)", a.x, a.y, b.x, b.y,
                         svg_style(shape));
    case Shape::Kind::triangle:
      return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}L{:.1f} {:.1f}Z"{}/>)", a.x, a.y,
                         b.x, b.y, shape.c.x, shape.c.y, svg_style(shape));
    case Shape::Kind::text: break;
  }
  constexpr std::array anchors{"start", "middle", "end"};
  return fmt::format(
      R"(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" text-anchor="{}"{}{}>{}</text>)", a.x,
      a.y + shape.radius * Typefaces::middle, shape.radius,
      anchors.at(static_cast<std::size_t>(shape.align)), svg_font(shape.font), svg_style(shape),
      xml_text(shape.text));
}

}  // namespace

std::string encode_svg(const Sheet& sheet) {
  return encode_svg(std::array{Layer{sheet.scene.shapes()}}, sheet.size, sheet.scene.theme().card);
}

std::string encode_svg(std::span<const Layer> layers, Point size, Color paper) {
  std::string text = fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" font-family="Inter, Helvetica, Arial, sans-serif">
<rect width="100%" height="100%"{2}/>
)",
      size.x, size.y, svg_paint("fill", paper));
  for (const auto& [shapes, clip] : layers) {
    // Unlike a clipPath, an inner svg needs no id, which would clash between the pictures of a
    // page.
    if (clip)
      text += fmt::format(
          R"(<svg x="{0:.1f}" y="{1:.1f}" width="{2:.1f}" height="{3:.1f}" viewBox="{0:.1f} {1:.1f} {2:.1f} {3:.1f}">)",
          clip->x, clip->y, clip->w, clip->h);
    for (const Shape& shape : shapes) {
      if (shape.kind != Shape::Kind::text || !shape.text.empty()) text += svg_element(shape) + '\n';
    }
    if (clip) text += "</svg>\n";
  }
  return text + "</svg>\n";
}

}  // namespace backtrack
