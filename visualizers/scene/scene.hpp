// A picture as a list of shapes. Visualizers fill one in; the window paints it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "visualizers/scene/geometry.hpp"
#include "visualizers/scene/theme.hpp"
#include "visualizers/scene/typeface.hpp"

namespace backtrack {

enum class Align : std::uint8_t { left, centre, right };
/// The share of a text's width that lies before its anchor.
constexpr float share_before(Align align) { return real(align) / 2; }

/// The smallest size of text. The window never scales it below 14 pixels when presenting, or 12
/// otherwise. Text that does not fit at this size is left out, so a picture must work without it.
inline constexpr float least_text = 14;

struct TextStyle {
  float size = 14;
  Color color;
  Font font = Font::regular;
  Align align = Align::left;
};

struct Shape {
  enum class Kind : std::uint8_t { box, line, triangle, text };
  Kind kind = Kind::box;
  /// A box's opposite corners, a line's ends, a triangle's corners, or a text's anchor, which is
  /// level with the middle of its capitals.
  Point a = {};
  Point b = {};
  Point c = {};
  Color fill_color = {};  ///< For text, its colour.
  Color stroke_color = {};
  float stroke_width = 0;
  float radius = 0;  ///< The radius of a box's corners. For text, its size.
  float dash = 0;    ///< The length of dashes; 0 for solid.
  std::string text = {};
  Font font = Font::regular;
  Align align = Align::left;
  /// Shapes with the same id in two scenes are one thing that moves. Id 0 is never animated.
  std::uint64_t id = 0;
  bool minor = false;  ///< It is a pencil mark. Only those may be smaller than `least_text`.

  Shape& fill(Color color) {
    fill_color = color;
    return *this;
  }
  Shape& stroke(Color color, float width = 1) {
    stroke_color = color;
    stroke_width = width;
    return *this;
  }
  Shape& toned(Tone tone, float width = 1) { return fill(tone.soft).stroke(tone.strong, width); }
  Shape& dashed(float length = 4) {
    dash = length;
    return *this;
  }
  /// Gives it an `id`, so that it is animated. The same name and index mean the same thing.
  Shape& tag(std::string_view part, std::int64_t index = 0);
};

/// An area that has a tooltip, and perhaps an action for a click.
struct Hotspot {
  enum class Action : std::uint8_t { none, go_to, open, fold, pick };
  Rect area;
  std::string tip;
  Action action = Action::none;
  Step target = 0;  ///< A step, or the id of a tree node.
  Move move = {};   ///< What a pick names: a variable, a value or both.
};

/// One line of a picture's key, such as a red "✕" and "too heavy".
struct KeyEntry {
  std::string
      sample;  ///< A few characters that look like the mark. If empty, `meaning` is coloured.
  std::string meaning;
  Color color;
  std::string tip = {};  ///< One line that explains the term.
};

class Scene {
 public:
  /// Both must outlive the scene.
  Scene(const Theme& theme, const Typefaces& fonts) : theme_(&theme), fonts_(&fonts) {}

  const Theme& theme() const { return *theme_; }
  const Typefaces& fonts() const { return *fonts_; }
  float width(std::string_view text, const TextStyle& style) const {
    return fonts_->width(text, style.font, style.size);
  }

  // Each of these adds a shape and returns it for chaining. Adding another invalidates the
  // reference.
  Shape& box(Rect area, float radius = 0);
  Shape& pill(Rect area) { return box(area, std::min(area.w, area.h) / 2); }
  Shape& circle(Point centre, float radius) {
    return pill(Rect::around(centre, 2 * radius, 2 * radius));
  }
  Shape& line(Point from, Point to, Color color, float width = 1);
  Shape& triangle(Point a, Point b, Point c);
  Shape& text(Point anchor, std::string text, const TextStyle& style);
  /// Writes one line, centred vertically. If it is too wide, it shrinks a little and is then cut.
  Shape& label(Rect area, std::string_view text, TextStyle style);
  /// Like `label`, but it writes nothing unless the whole text fits.
  Shape& inscribe(Rect area, std::string_view text, TextStyle style);
  /// Writes text only where there is room: inside `bounds`, and clear of earlier notes and of the
  /// areas given to `reserve`.
  Shape& note(Point anchor, std::string text, const TextStyle& style, Rect bounds);
  bool has_room(Point anchor, std::string_view text, const TextStyle& style, Rect bounds) const;
  void reserve(Rect area) { reserved_.push_back(area); }
  /// Wraps from the top of `area`, and returns the height used.
  float paragraph(Rect area, std::string_view text, const TextStyle& style);
  float paragraph_height(float width, std::string_view text, const TextStyle& style) const;
  /// The ✕ that marks a prune.
  void cross(Point centre, float reach, Color color, std::string_view part = {},
             std::int64_t index = 0);
  void arrow(Point from, Point to, Color color, float width, float head);

  void hotspot(Hotspot spot) { hotspots_.push_back(std::move(spot)); }
  /// Adds a place that a student can click on to name a variable, a value or a move.
  void answer_spot(Rect area, Move move, std::string tip) {
    hotspot({area, std::move(tip), Hotspot::Action::pick, 0, move});
  }
  /// The topmost hotspot at the point, or null.
  const Hotspot* hotspot_at(Point point) const;

  /// Says what a colour or a mark of this picture means. A meaning is listed only once.
  void add_to_key(KeyEntry entry);

  const std::vector<KeyEntry>& key() const { return key_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<Hotspot>& hotspots() const { return hotspots_; }

  static constexpr float line_spacing = 1.3F;

 private:
  Rect box_of(Point anchor, std::string_view text, const TextStyle& style) const;

  const Theme* theme_;
  const Typefaces* fonts_;
  std::vector<Shape> shapes_;
  std::vector<Hotspot> hotspots_;
  std::vector<KeyEntry> key_;
  std::vector<Rect> reserved_;
};

/// The shapes between two pictures, at a `phase` from 0 to 1. Those with the same id move, and
/// other tagged ones fade. All animation comes from here, so it works backwards as well as
/// forwards.
std::vector<Shape> tween(const std::vector<Shape>& from, const std::vector<Shape>& to, float phase);

}  // namespace backtrack
