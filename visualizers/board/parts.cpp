#include "visualizers/board/parts.hpp"

#include "core/text/wording.hpp"

namespace backtrack {
HeatMap::HeatMap(std::span<const Step> heat) : heat_(heat) {
  for (const Step count : heat) hottest_ = std::max(hottest_, count);
}

void HeatMap::draw(Scene& scene, int site, Rect area, float radius) const {
  if (!on()) return;
  const float share = real(heat_[site]) / real(hottest_);
  // The square root keeps small counts visible beside the largest.
  scene.box(area, radius).fill(scene.theme().accent.strong.faded(0.62F * std::sqrt(share)));
  scene.hotspot({area, count_of(heat_[site], "move") + " played here in the whole run"});
}

void draw_forced_flag(Scene& scene, Rect cell, std::int64_t index) {
  const float size = std::min(cell.w, cell.h) * 0.24F;
  const Point corner = cell.at(0, 0);
  scene.triangle(corner, corner + Point{size, 0}, corner + Point{0, size})
      .fill(scene.theme().forced.strong)
      .tag("forced flag", index);
}

void draw_focus(Scene& scene, Rect area, EventKind kind, float radius) {
  const float width = std::clamp(std::min(area.w, area.h) * 0.07F, 1.5F, 4.F);
  scene.box(area, radius).stroke(scene.theme().tone(kind).strong, width).tag("focus");
}

void draw_board_heading(Scene& scene, Rect& area, std::string_view text, Color color) {
  const bool has_two_lines = area.w < 480 && area.h > 240;
  const TextStyle style{area.w > 560 ? 18.F : 16.F, color, Font::bold, Align::centre};
  const Rect room = area.take_top(has_two_lines ? 43 : 26);
  if (has_two_lines && scene.width(text, style) > room.w) {
    scene.paragraph(room, text, style);
  } else {
    scene.inscribe(room, text, style);
  }
}

CardGrid::CardGrid(Rect area, int count, float aspect, float tallest) {
  float best = 0;
  for (int rows = 1; rows <= std::max(count, 1); ++rows) {
    const int columns = std::max(1, (count + rows - 1) / rows);
    const float size = std::min({area.h / real(rows), area.w / real(columns) / aspect, tallest});
    if (size > best) {
      best = size;
      rows_ = rows;
      columns_ = columns;
    }
  }
  const float height = std::min(area.h / real(rows_), tallest);
  area_ = Rect::around(area.centre(), std::min(area.w, real(columns_) * height * aspect * 1.5F),
                       height * real(rows_));
}

Rect CardGrid::cell(int index) const {
  return area_.cell(index / columns_, index % columns_, rows_, columns_);
}

VisibleRange VisibleRange::around(int focus, int count, int most) {
  if (count <= most) return {0, count};
  // The range moves by half its length at a time, so that the picture mostly stands still.
  const int half = std::max(1, most / 2);
  return {std::clamp((focus - half / 2) / half * half, 0, count - most), most};
}

float caption_size(Rect area) {
  return std::clamp(std::min(area.w / 34, area.h / 18), least_text, 18.F);
}

}  // namespace backtrack
