#include "visualizers/scene/scene.hpp"

#include <ranges>
#include <utility>

#include "core/search/random.hpp"

namespace backtrack {
namespace {

Shape between(const Shape& from, Shape to, float t) {
  to.a = mix(from.a, to.a, t);
  to.b = mix(from.b, to.b, t);
  to.c = mix(from.c, to.c, t);
  to.fill_color = mix(from.fill_color, to.fill_color, t);
  to.stroke_color = mix(from.stroke_color, to.stroke_color, t);
  to.stroke_width = std::lerp(from.stroke_width, to.stroke_width, t);
  to.radius = std::lerp(from.radius, to.radius, t);
  return to;
}

Shape faded(Shape shape, float opacity) {
  shape.fill_color = shape.fill_color.faded(opacity);
  shape.stroke_color = shape.stroke_color.faded(opacity);
  return shape;
}

}  // namespace

Shape& Shape::tag(std::string_view part, std::int64_t index) {
  if (part.empty()) return *this;
  id = Random(std::hash<std::string_view>{}(part)).stir(static_cast<std::uint64_t>(index)).next();
  id += static_cast<std::uint64_t>(kind);
  return *this;
}

Shape& Scene::box(Rect area, float radius) {
  return shapes_.emplace_back(Shape{.a = area.at(0, 0), .b = area.at(1, 1), .radius = radius});
}

Shape& Scene::line(Point from, Point to, Color color, float width) {
  return shapes_.emplace_back(Shape{Shape::Kind::line, from, to}).stroke(color, width);
}

Shape& Scene::triangle(Point a, Point b, Point c) {
  return shapes_.emplace_back(Shape{Shape::Kind::triangle, a, b, c});
}

Shape& Scene::text(Point anchor, std::string text, const TextStyle& style) {
  return shapes_.emplace_back(Shape{.kind = Shape::Kind::text,
                                    .a = anchor,
                                    .fill_color = style.color,
                                    .radius = style.size,
                                    .text = std::move(text),
                                    .font = style.font,
                                    .align = style.align});
}

Shape& Scene::label(Rect area, std::string_view text, TextStyle style) {
  const float shrink = std::clamp(area.w / std::max(width(text, style), 1.F), 0.7F, 1.F);
  style.size = std::max(style.size * shrink, std::min(style.size, least_text));
  return this->text(area.at(share_before(style.align), 0.5F),
                    fonts_->shortened(text, style.font, style.size, area.w), style);
}

Shape& Scene::inscribe(Rect area, std::string_view text, TextStyle style) {
  style.size = std::max(
      least_text,
      std::min({style.size, area.h, style.size * area.w / std::max(width(text, style), 1.F)}));
  const bool fits = style.size <= area.h && width(text, style) <= area.w + 0.01F;
  return this->text(area.at(share_before(style.align), 0.5F), std::string(fits ? text : ""), style);
}

Rect Scene::box_of(Point anchor, std::string_view text, const TextStyle& style) const {
  const float length = width(text, style);
  return {anchor.x - length * share_before(style.align), anchor.y - style.size * 0.55F, length,
          style.size * 1.15F};
}

bool Scene::has_room(Point anchor, std::string_view text, const TextStyle& style,
                     Rect bounds) const {
  const Rect box = box_of(anchor, text, style);
  return bounds.encloses(box) && std::ranges::none_of(reserved_, [&](Rect other) {
           return box.inset(-4, 0).overlaps(other);
         });
}

Shape& Scene::note(Point anchor, std::string text, const TextStyle& style, Rect bounds) {
  if (!has_room(anchor, text, style, bounds)) text.clear();
  if (!text.empty()) reserve(box_of(anchor, text, style));
  return this->text(anchor, std::move(text), style);
}

float Scene::paragraph(Rect area, std::string_view text, const TextStyle& style) {
  const float top = area.y;
  const float step = style.size * line_spacing;
  std::vector<std::string> lines = fonts_->wrapped(text, style.font, style.size, area.w);
  const auto fitting = static_cast<std::size_t>(std::max(1.F, (area.h + 1) / step));
  if (lines.size() > fitting) {
    lines[fitting - 1] += " " + lines[fitting];
    lines.resize(fitting);
    lines.back() = fonts_->shortened(lines.back(), style.font, style.size, area.w);
  }
  for (const std::string& row : lines) label(area.take_top(step), row, style);
  return area.y - top;
}

float Scene::paragraph_height(float width, std::string_view text, const TextStyle& style) const {
  return real(fonts_->wrapped(text, style.font, style.size, width).size()) * style.size *
         line_spacing;
}

void Scene::cross(Point centre, float reach, Color color, std::string_view part,
                  std::int64_t index) {
  const float width = std::clamp(reach * 0.36F, 1.2F, 3.F);
  for (const int slope : {0, 1}) {
    const Point arm{reach, slope == 0 ? reach : -reach};
    line(centre - arm, centre + arm, color, width).tag(part, 2 * index + slope);
  }
}

void Scene::arrow(Point from, Point to, Color color, float width, float head) {
  const Point along = (to - from).unit() * head;
  const Point across{-along.y * 0.5F, along.x * 0.5F};
  line(from, to - along * 0.8F, color, width);
  triangle(to, to - along + across, to - along - across).fill(color);
}

void Scene::add_to_key(KeyEntry entry) {
  if (std::ranges::find(key_, entry.meaning, &KeyEntry::meaning) == key_.end())
    key_.push_back(std::move(entry));
}

const Hotspot* Scene::hotspot_at(Point point) const {
  for (const Hotspot& spot : std::views::reverse(hotspots_)) {
    if (spot.area.contains(point)) return &spot;
  }
  return nullptr;
}

std::vector<Shape> tween(const std::vector<Shape>& from, const std::vector<Shape>& to,
                         float phase) {
  const float t = phase * phase * (3 - 2 * phase);
  std::vector<std::pair<std::uint64_t, const Shape*>> earlier;  // The shape is null once matched.
  for (const Shape& shape : from) {
    if (shape.id != 0) earlier.emplace_back(shape.id, &shape);
  }
  std::ranges::sort(earlier);
  std::vector<Shape> shapes;
  shapes.reserve(to.size() + earlier.size());
  for (const Shape& shape : to) {
    const auto match =
        shape.id == 0 ? earlier.end()
                      : std::ranges::lower_bound(earlier, shape.id, {},
                                                 [](const auto& entry) { return entry.first; });
    if (match != earlier.end() && match->first == shape.id && match->second != nullptr) {
      shapes.push_back(between(*std::exchange(match->second, nullptr), shape, t));
    } else {
      shapes.push_back(shape.id == 0 ? shape : faded(shape, t));
    }
  }
  // A shape that has gone fades out in the first half, so that it does not hide what arrives. It
  // loses its id, or such shapes would pile up when one animation interrupts another.
  for (const auto& [id, shape] : earlier) {
    if (shape && t < 0.5F) shapes.emplace_back(faded(*shape, 1 - 2 * t)).id = 0;
  }
  return shapes;
}

}  // namespace backtrack
