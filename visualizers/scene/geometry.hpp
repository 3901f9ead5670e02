// Points and rectangles, in layout units: pixels of a 1600×900 window.
#pragma once

#include <algorithm>
#include <cmath>

namespace backtrack {

/// Converts to float. Layout multiplies many lengths by counts, and this keeps those casts short.
constexpr float real(auto number) { return static_cast<float>(number); }

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Point&) const = default;

  float length() const { return std::hypot(x, y); }
  Point unit() const { return *this * (1 / std::max(length(), 1e-6F)); }
};

constexpr Point mix(Point from, Point to, float t) { return from + (to - from) * t; }

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  bool operator==(const Rect&) const = default;

  constexpr float right() const { return x + w; }
  constexpr float bottom() const { return y + h; }
  /// The point at these fractions of the width and height.
  constexpr Point at(float across, float down) const { return {x + w * across, y + h * down}; }
  constexpr Point centre() const { return at(0.5F, 0.5F); }
  constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  constexpr bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr bool encloses(Rect other) const {
    return x <= other.x && other.right() <= right() && y <= other.y && other.bottom() <= bottom();
  }
  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, std::max(0.F, w - 2 * across), std::max(0.F, h - 2 * down)};
  }
  constexpr Rect inset(float all) const { return inset(all, all); }
  constexpr Rect united(Rect other) const {
    const float left = std::min(x, other.x);
    const float top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left,
            std::max(bottom(), other.bottom()) - top};
  }
  /// The largest centred rectangle whose width is `ratio` times its height.
  constexpr Rect fitted(float ratio = 1) const {
    const float height = std::min(h, w / ratio);
    return around(centre(), height * ratio, height);
  }
  /// One cell of an even grid over this rectangle.
  constexpr Rect cell(int row, int column, int rows, int columns) const {
    const float width = w / real(columns);
    const float height = h / real(rows);
    return {x + real(column) * width, y + real(row) * height, width, height};
  }
  /// One cell of a square grid whose cells are numbered row by row.
  constexpr Rect cell(int index, int side) const {
    return cell(index / side, index % side, side, side);
  }

  // Each `take` cuts a strip off one side and returns it. With no room left, the strip is empty.
  constexpr Rect take_top(float size) {
    size = std::max(0.F, std::min(size, h));
    *this = {x, y + size, w, h - size};
    return {x, y - size, w, size};
  }
  constexpr Rect take_bottom(float size) {
    size = std::max(0.F, std::min(size, h));
    h -= size;
    return {x, y + h, w, size};
  }
  constexpr Rect take_left(float size) {
    size = std::max(0.F, std::min(size, w));
    *this = {x + size, y, w - size, h};
    return {x - size, y, size, h};
  }
  constexpr Rect take_right(float size) {
    size = std::max(0.F, std::min(size, w));
    w -= size;
    return {x + w, y, size, h};
  }
};

}  // namespace backtrack
