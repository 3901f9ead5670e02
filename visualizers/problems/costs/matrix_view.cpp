#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/costs/view.hpp"

namespace backtrack::costs {
namespace {

/// Past this many rows, only the entries that matter are drawn.
constexpr int most_drawn_rows = 30;

Rect entry_in(Rect grid, const MatrixMarks& marks, Edge edge) {
  const Rect cell = grid.cell(edge.from, edge.to, marks.matrix.size, marks.matrix.size);
  return cell.h < 4 ? Rect::around(cell.centre(), 3, 3) : cell.inset(cell.h > 16 ? 1.5F : 0.5F);
}

Cost largest_cost(const Matrix& matrix) {
  Cost largest = 0;
  for (const Cost cost : matrix.cells) largest = std::max(largest, cost == infinite ? 0 : cost);
  return largest;
}

/// The size that the longest entry can be written in, or 0.
float number_size(const Scene& scene, Rect cell, const std::string& longest) {
  const auto width_at = [&](float size) { return scene.width(longest, {size, {}, Font::bold}); };
  const float wanted = std::clamp(cell.h * 0.45F, least_text, 24.F);
  if (cell.h < 15 || width_at(least_text) > cell.w) return 0;
  return width_at(wanted) > cell.w - 6 ? least_text : wanted;
}

/// `ground` is the background of an entry that is still open, and `size` is that of its number.
void draw_entry(Scene& scene, Rect cell, const MatrixMarks& marks, Edge edge, Color ground,
                float size) {
  const Theme& theme = scene.theme();
  const Matrix& matrix = marks.matrix;
  const bool exists = matrix.at(edge) != infinite;
  const std::string text = exists ? matrix.text(matrix.at(edge)) : "–";
  TextStyle style{size, theme.faint, Font::regular, Align::centre};
  if (std::ranges::count(marks.chosen, edge) > 0) {
    style = {size, theme.card, Font::bold, Align::centre};
  } else if (std::ranges::count(marks.bound.edges, edge) > 0) {
    style = {size, marks.bound_tone(theme).strong, Font::bold, Align::centre};
  } else if (exists && marks.is_open(edge)) {
    scene.box(cell, size > 0 ? 4 : 0).fill(ground);
    style.color = theme.ink;
  }
  if (size > 0) scene.inscribe(cell, text, style);
  scene.hotspot({cell, fmt::format("{} to {}: {}", matrix.row_name(edge.from),
                                   matrix.column_name(edge.to), text)});
}

void draw_entries(Scene& scene, Rect grid, const MatrixMarks& marks) {
  const Theme& theme = scene.theme();
  const Matrix& matrix = marks.matrix;
  const Cost largest = largest_cost(matrix);
  const float size = number_size(scene, entry_in(grid, marks, {}), matrix.text(largest));
  scene.add_to_key(size > 0 ? KeyEntry{"", "ruled out", theme.faint,
                                       "No solution below this node can use a pale entry."}
                            : KeyEntry{"■", "darker: higher", theme.faint});
  for (int index = 0; index < matrix.size * matrix.size; ++index) {
    const Edge edge{index / matrix.size, index % matrix.size};
    // Without room for numbers, a higher cost is shown by a darker shade.
    const float shade = size > 0 ? 0 : std::min(1.F, real(matrix.at(edge)) / real(largest + 1));
    draw_entry(scene, entry_in(grid, marks, edge), marks, edge, mix(theme.well, theme.faint, shade),
               size);
  }
}

}  // namespace

Point legible_size(const Scene& scene, const Matrix& matrix) {
  if (matrix.size > most_drawn_rows) return {INFINITY, INFINITY};
  const TextStyle style{least_text, {}, Font::bold};
  float names = 0;
  for (int row = 0; row < matrix.size; ++row)
    names = std::max(names, scene.width(matrix.row_name(row), style) + 8);
  const float entry = std::max(scene.width(matrix.text(largest_cost(matrix)), style) + 4, 20.F);
  return {names + entry * real(matrix.size), 20 + 19 * real(matrix.size)};
}

Rect place_cost_grid(Scene& scene, Rect area, const Matrix& matrix) {
  TextStyle style{area.h > 42 * real(matrix.size) ? 16 : least_text, scene.theme().muted,
                  Font::medium, Align::right};
  const auto size = real(matrix.size);
  if (area.h < 15 * size + 20 || area.w < 15 * size + 20) return area.fitted();
  float names = 0;
  for (int row = 0; row < matrix.size; ++row)
    names = std::max(names, scene.width(matrix.row_name(row), style) + 8);
  names = std::min(names, area.w * 0.28F);
  const float height = std::min({(area.h - 20) / size, (area.w - names) / size, 66.F});
  const float width = std::min((area.w - names) / size, std::max(height * 1.35F, 44.F));
  Rect grid = Rect::around(area.centre(), names + width * size, 20 + height * size);
  Rect top = grid.take_top(20);
  const Rect side = grid.take_left(names);
  top.take_left(names);
  for (int i = 0; i < matrix.size; ++i) {
    style.align = Align::right;
    scene.label(side.cell(i, 0, matrix.size, 1).inset(3, 0), matrix.row_name(i), style);
    style.align = Align::centre;
    const Rect above = top.cell(0, i, 1, matrix.size).inset(1, 0);
    width >= 34 ? scene.label(above, matrix.column_name(i), style)
                : scene.inscribe(above, matrix.column_name(i), style);
  }
  return grid;
}

void draw_costs(Scene& scene, Rect grid, const MatrixMarks& marks) {
  const Theme& theme = scene.theme();
  const int size = marks.matrix.size;
  const float line = std::clamp(grid.h / real(size) * 0.06F, 1.F, 3.F);
  const float radius = size > 14 ? 0 : 4;
  if (size > most_drawn_rows) scene.box(grid).fill(theme.well);
  for (int earlier = -1, rank = 0; const Edge edge : marks.bound.edges) {
    rank = std::exchange(earlier, edge.from) == edge.from ? rank + 1 : 0;
    scene.box(entry_in(grid, marks, edge), radius)
        .toned(marks.bound_tone(theme), line * 0.8F)
        .dashed(size > 14 ? 0 : 4)
        .tag("bound entry", 2 * edge.from + rank);
  }
  for (const Edge edge : marks.chosen)
    scene.box(entry_in(grid, marks, edge), radius)
        .fill(marks.chosen_tone(theme).strong)
        .tag("entry", edge.from * size + edge.to);
  if (size <= most_drawn_rows) draw_entries(scene, grid, marks);
  for (const Edge edge : marks.best)
    scene.box(entry_in(grid, marks, edge).inset(-1), radius)
        .stroke(theme.solution.strong, line)
        .tag("best entry", edge.from);
  if (marks.focus && marks.kind != EventKind::solution)
    draw_focus(scene, entry_in(grid, marks, *marks.focus).inset(-2), marks.kind, radius);
}

}  // namespace backtrack::costs
