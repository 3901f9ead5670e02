#include "visualizers/boards/parts.hpp"

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void draw_swatch(Scene& scene, Point centre, EventKind kind) {
  const Theme& theme = scene.theme();
  const Rect swatch = Rect::around(centre, 15, 15);
  scene.box(swatch, 3).toned(kind == EventKind::start ? Tone{theme.ink, theme.well}
                                                      : theme.tone(kind));
  if (kind == EventKind::forced) {
    scene.triangle(swatch.at(0, 0), swatch.at(0.6F, 0), swatch.at(0, 0.6F))
        .fill(theme.forced.strong);
  }
}

}  // namespace

HeatMap::HeatMap(std::span<const Step> heat) : heat_(heat) {
  for (const Step count : heat) hottest_ = std::max(hottest_, count);
}

void HeatMap::draw(Scene& scene, int site, Rect area, float radius) const {
  if (!on()) return;
  const float share = real(heat_[site]) / real(hottest_);
  // The square root keeps the lukewarm places visible beside the hottest.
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

Rect place_square_with_legend(Scene& scene, Rect area, std::span<const LegendEntry> entries) {
  const TextStyle style{14, scene.theme().muted};
  constexpr float side_width = 132;
  if (area.w - area.h >= side_width) {
    Rect both = Rect::around(area.centre(), area.h + side_width, area.h);
    Rect legend = both.take_right(side_width - 22);
    legend.take_top(legend.h / 2 - 16 * real(entries.size()));
    for (const LegendEntry& entry : entries) {
      draw_swatch(scene, legend.at(0, 0) + Point{8, 9}, entry.kind);
      const Rect text{legend.x + 24, legend.y, legend.w - 24, legend.h};
      legend.take_top(scene.paragraph(text, entry.text, style) + 11);
    }
    both.take_right(22);
    return both;
  }

  const TextStyle small{least_text, style.color};
  float width = -14;
  for (const LegendEntry& entry : entries) width += scene.width(entry.text, small) + 35;
  if (width > area.w || area.h < 150) return area.fitted();
  area.take_bottom(26);
  const Rect board = area.fitted();
  Point pen{area.centre().x - width / 2, board.bottom() + 17};
  for (const LegendEntry& entry : entries) {
    draw_swatch(scene, pen + Point{7, 0}, entry.kind);
    scene.text(pen + Point{21, 0}, std::string(entry.text), small);
    pen.x += scene.width(entry.text, small) + 35;
  }
  return board;
}

Shelf::Shelf(Rect area, int count, float aspect, float tallest) {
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

Rect Shelf::cell(int index) const {
  return area_.cell(index / columns_, index % columns_, rows_, columns_);
}

Window Window::around(int focus, int count, int most) {
  if (count <= most) return {0, count};
  // It moves by half a window at a time, so that the picture mostly stands still.
  const int half = std::max(1, most / 2);
  return {std::clamp((focus - half / 2) / half * half, 0, count - most), most};
}

float caption_size(Rect area) {
  return std::clamp(std::min(area.w / 34, area.h / 18), least_text, 18.F);
}

}  // namespace backtrack
