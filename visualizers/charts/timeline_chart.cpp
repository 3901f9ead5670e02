#include "visualizers/charts/timeline_chart.hpp"

namespace backtrack {

namespace {

/// Forced and undone steps get lighter colours than their text has. As solid bars, the dark ones
/// would look like red and blue.
Color bar_color(const Theme& theme, EventKind kind) {
  if (kind == EventKind::forced) return mix(theme.forced.strong, Color::hex(0xffb320), 0.7F);
  return kind == EventKind::unchoose ? theme.faint : theme.tone(kind).strong;
}

}  // namespace

void draw_timeline(Scene& scene, Rect area, const DepthProfile& profile, Step now,
                   const Progress& progress, bool hides_ahead) {
  const Theme& theme = scene.theme();
  const StepAxis axis{profile.range(), area};
  const auto columns = profile.columns();
  const bool one_step_each = std::ssize(columns) == axis.range.size();
  const float margin = area.h > 40 ? 6 : 2;
  const Rect bars{area.x, area.y + margin, area.w, area.h - margin - 9};
  const auto height_of = [&](int row) {
    return bars.h * real(row + 1) / real(progress.deepest_row + 1);
  };
  const float cursor = axis.x(now);

  float last_mark = -100;
  for (int i = 0; i < std::ssize(columns); ++i) {
    const Column& column = columns[i];
    Rect bar = bars.cell(0, i, 1, static_cast<int>(columns.size()));
    if (hides_ahead && bar.centre().x > cursor) break;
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
    if (column.has_solution && bar.centre().x - last_mark >= 5) {
      last_mark = bar.centre().x;
      const Point tip{last_mark, bars.bottom() + 2};
      scene.triangle(tip, tip + Point{4, 7}, tip + Point{-4, 7}).fill(theme.solution.strong);
    }
  }

  if (axis.range.size() < progress.steps && !hides_ahead) {
    const StepAxis whole{{0, progress.steps}, area};
    const float left = whole.x(axis.range.after);
    scene.pill({area.x, area.y, area.w, 3}).fill(theme.well);
    scene.pill({left, area.y, std::max(whole.x(axis.range.last) - left, 6.F), 3}).fill(theme.muted);
  }
  if (now >= axis.range.after && now <= axis.range.last) {
    scene.line({cursor, area.y}, {cursor, area.bottom()}, theme.ink, 2.5F);
  }
}

}  // namespace backtrack
