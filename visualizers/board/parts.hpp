// Pieces that several boards share.
#pragma once

#include <span>
#include <string_view>

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// Tints the places where the search played its moves, and gives each a tooltip with the count.
class HeatMap {
 public:
  explicit HeatMap(std::span<const Step> heat);
  bool on() const { return !heat_.empty(); }
  void draw(Scene& scene, int site, Rect area, float radius = 0) const;

 private:
  std::span<const Step> heat_;
  Step hottest_ = 1;
};

/// Draws the corner flag that marks a forced move without relying on colour.
void draw_forced_flag(Scene& scene, Rect cell, std::int64_t index);

/// Outlines what the latest event is about. The outline glides from one step's place to the next.
void draw_focus(Scene& scene, Rect area, EventKind kind, float radius = 3);

/// Writes above a picture what it shows, and takes the room for that from `area`. The room does not
/// depend on the text, so the picture stands still.
void draw_board_heading(Scene& scene, Rect& area, std::string_view text, Color color);

/// A grid of `count` equal cells, as near to `aspect` (width over height) as `area` allows.
class CardGrid {
 public:
  CardGrid(Rect area, int count, float aspect, float tallest);
  Rect cell(int index) const;

 private:
  Rect area_;
  int columns_ = 1;
  int rows_ = 1;
};

/// The part of a long list that is on show: at most `most` indices in a row, among them `focus`.
struct VisibleRange {
  int first = 0;
  int count = 0;

  static VisibleRange around(int focus, int count, int most);
  bool holds(int index) const { return index >= first && index < first + count; }
};

/// A size for the captions on a board of this size.
float caption_size(Rect area);

}  // namespace backtrack
