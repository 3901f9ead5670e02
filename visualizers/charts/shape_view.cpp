#include "visualizers/charts/shape_view.hpp"

#include <utility>

namespace backtrack {
namespace {

struct Bar {
  float left;
  float right;
  Column column;
};

/// Merges columns into bars that are about `least` wide or wider.
std::vector<Bar> bars_of(Rect area, std::span<const Column> columns, float least) {
  const auto count = std::min(columns.size(), static_cast<std::size_t>(area.w / least) + 1);
  std::vector<Bar> bars;
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t first = i * columns.size() / count;
    const std::size_t end = (i + 1) * columns.size() / count;
    const float width = area.w / real(columns.size());
    Bar bar{area.x + width * real(first), area.x + width * real(end), {}};
    for (const Column& column : columns.subspan(first, end - first)) {
      bar.column.rows.include(column.rows);
      bar.column.has_solution |= column.has_solution;
    }
    bars.push_back(bar);
  }
  return bars;
}

/// Fills each bar down to its shallowest or its deepest row. Neighbours of equal depth share a box.
void fill_bars(Scene& scene, Rect area, std::span<const Bar> bars, ShapeScale scale,
               int RowRange::*edge, Color color, std::string_view part) {
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const Bar& first = bars[i];
    const RowRange rows = first.column.rows;
    while (i + 1 < bars.size() && bars[i + 1].column.rows.*edge == rows.*edge) ++i;
    if (rows.deepest < 0) continue;
    // A slight overlap keeps seams from showing between the boxes.
    const float right = std::min(bars[i].right + 0.4F, bars.back().right);
    scene.box({first.left, area.y, right - first.left, scale.bottom_of(area, rows.*edge) - area.y})
        .fill(color)
        .tag(part, 2 * (&first - bars.data()) + (edge == &RowRange::deepest ? 1 : 0));
  }
}

void mark_solutions(Scene& scene, Rect area, std::span<const Bar> bars, ShapeScale scale) {
  const bool many =
      std::ranges::count_if(bars, [](const Bar& bar) { return bar.column.has_solution; }) > 12;
  const float radius = std::clamp(area.h * (many ? 0.05F : 0.12F), 2.F, 4.5F);
  for (float last = -100; const Bar& bar : bars) {
    const float x = (bar.left + bar.right) / 2;
    if (!bar.column.has_solution || x - last < 2.5F * radius) continue;
    const Point at{last = x, scale.bottom_of(area, bar.column.rows.deepest) - radius / 2};
    // Many round marks would cost more to draw than the rest of the pane.
    scene.box(Rect::around(at, 2 * radius, 2 * radius), many ? 0 : radius)
        .fill(scene.theme().solution.strong)
        .stroke(scene.theme().card, many ? 0 : 1);
  }
}

}  // namespace

void draw_columns(Scene& scene, Rect area, std::span<const Column> columns, ShapeScale scale,
                  const ShapeLook& look) {
  const std::vector<Bar> bars = bars_of(area, columns, 2);
  const auto ahead = std::ranges::find_if(
      bars, [&](const Bar& bar) { return look.cursor && bar.left >= *look.cursor - 0.01F; });
  const auto fill = [&](std::span<const Bar> part, float strength) {
    const Color card = scene.theme().card;
    fill_bars(scene, area, part, scale, &RowRange::deepest, mix(card, look.color, strength * 0.5F),
              look.part);
    fill_bars(scene, area, part, scale, &RowRange::shallowest, mix(card, look.color, strength),
              look.part);
  };
  fill({bars.begin(), ahead}, 1);
  if (!look.hides_ahead) fill({ahead, bars.end()}, 0.42F);
  if (look.marks_solutions)
    mark_solutions(scene, area, {bars.begin(), look.hides_ahead ? ahead : bars.end()}, scale);
}

Rect draw_shape_of(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale,
                   const ShapeLook& look) {
  const Rect searched = scale.part(area, static_cast<double>(run.counts.nodes()));
  Rect whole = scale.part(area, run.size());
  whole.h = scale.bottom_of(area, run.depth()) - area.y;
  if (run.estimate)
    scene.box(whole).fill(mix(scene.theme().card, look.color, 0.14F)).stroke(look.color).dashed();
  draw_columns(scene, searched, run.columns, scale, look);
  if (run.complete || run.estimate || searched.w < 40) return whole;
  // A jagged edge shows that the search goes on.
  const float tooth = whole.h / std::ceil(whole.h / 9);
  for (int i = 0; real(i) * tooth < whole.h - 1; ++i) {
    const Point top{whole.right() + 0.5F, whole.y + real(i) * tooth};
    scene.triangle(top, top + Point{-7, tooth / 2}, top + Point{0, tooth}).fill(scene.theme().card);
  }
  return whole;
}

void draw_outline(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale, Color color) {
  const Rect searched = scale.part(area, static_cast<double>(run.counts.nodes()));
  Point pen = searched.at(0, 0);
  const auto line_to = [&](Point to) {
    if (to != pen) scene.line(std::exchange(pen, to), to, color, 1.4F);
  };
  const std::vector<Bar> bars = bars_of(searched, run.columns, 7);
  for (std::size_t i = 0; i < bars.size(); ++i) {
    const int row = bars[i].column.rows.deepest;
    line_to({bars[i].left, scale.bottom_of(area, row)});
    while (i + 1 < bars.size() && bars[i + 1].column.rows.deepest == row) ++i;
    line_to({bars[i].right, pen.y});
  }
  line_to({pen.x, area.y});
}

std::string time_text(const SearchTime& time) {
  if (time.best < SearchTime::least_told) return "under 1 ms";
  if (!time.is_repeatable) return {};
  const double seconds = time.best.count();
  return seconds < 1 ? fmt::format("{:.0f} ms", seconds * 1e3) : fmt::format("{:.1f} s", seconds);
}

Color color_of(const Theme& theme, const Saving& saving) {
  return saving.way == Saving::Way::fewer  ? theme.solution.strong
         : saving.way == Saving::Way::more ? theme.prune.strong
                                           : theme.muted;
}

}  // namespace backtrack
