#include "visualizers/charts/timeline_chart.hpp"

namespace backtrack {

namespace {

/// Forced and undone steps get lighter colours than their text has. As solid bars, the dark ones
/// would look like red and blue.
Color bar_color(const Theme& theme, EventKind kind) {
  if (kind == EventKind::forced) return mix(theme.forced.strong, Color::hex(0xffb320), 0.7F);
  return kind == EventKind::unchoose ? theme.faint : theme.tone(kind).strong;
}

void draw_depths(Scene& scene, Rect area, const TimelineInput& input, float cursor) {
  const Theme& theme = scene.theme();
  const auto columns = input.profile.columns();
  const bool one_step_each = std::ssize(columns) == input.profile.range().size();
  const auto height_of = [&](int row) {
    return area.h * real(row + 1) / real(input.progress.deepest_row + 1);
  };
  for (int i = 0; i < std::ssize(columns); ++i) {
    const Column& column = columns[i];
    Rect bar = area.cell(0, i, 1, static_cast<int>(columns.size()));
    if (input.hides_ahead && bar.centre().x > cursor) break;
    const float opacity = bar.centre().x <= cursor ? 1 : 0.34F;
    bar.h = height_of(column.rows.deepest);
    if (one_step_each) {
      scene
          .box(bar.inset(std::max(std::min(bar.w * 0.08F, 1.5F), bar.w / 2 - 9), 0),
               bar.w > 6 ? 2 : 0)
          .fill(bar_color(theme, column.last_kind).faded(opacity));
    } else if (column.rows.deepest >= 0) {
      scene.box(bar.take_top(height_of(column.rows.shallowest)))
          .fill(theme.guess.strong.faded(opacity));
      scene.box(bar).fill(theme.guess.strong.faded(opacity * 0.4F));
    }
  }
}

/// Puts a mark for each solution along the top of `area`.
void mark_solutions(Scene& scene, Rect area, const TimelineInput& input, float cursor) {
  const auto columns = input.profile.columns();
  float last_mark = -100;
  for (int i = 0; i < std::ssize(columns); ++i) {
    const Point tip = area.cell(0, i, 1, static_cast<int>(columns.size())).at(0.5F, 0);
    if (input.hides_ahead && tip.x > cursor) break;
    if (!columns[i].has_solution || tip.x - last_mark < 5) continue;
    last_mark = tip.x;
    scene.triangle(tip, tip + Point{4, 7}, tip + Point{-4, 7}).fill(scene.theme().solution.strong);
  }
}

}  // namespace

void draw_timeline(Scene& scene, Rect area, const TimelineInput& input) {
  const Theme& theme = scene.theme();
  const StepAxis axis{input.profile.range(), area};
  const float cursor = std::max(area.x, std::min(axis.x(input.now), area.right()));
  const Rect track = input.shows_depth ? Rect{area.x, area.y + 3, area.w, area.h - 12}
                                       : Rect::around(area.centre(), area.w, 6);
  if (input.shows_depth) {
    draw_depths(scene, track, input, cursor);
  } else {
    scene.pill(track).fill(theme.rule);
    scene.pill(Rect(track).take_left(cursor - area.x)).fill(theme.guess.strong);
  }
  mark_solutions(scene, {area.x, track.bottom() + 2, area.w, 7}, input, cursor);

  if (axis.range.size() < input.progress.steps && !input.hides_ahead) {
    const StepAxis whole{{0, input.progress.steps}, area};
    const float left = whole.x(axis.range.after);
    scene.pill({area.x, area.y, area.w, 3}).fill(theme.well);
    scene.pill({left, area.y, std::max(whole.x(axis.range.last) - left, 6.F), 3}).fill(theme.muted);
  }
  if (input.now < axis.range.after || input.now > axis.range.last) return;
  if (input.shows_depth) {
    scene.line({cursor, area.y}, {cursor, area.bottom()}, theme.ink, 2.5F);
  } else {
    scene.circle({cursor, track.centre().y}, 7).fill(theme.guess.strong);
  }
}

}  // namespace backtrack
