#include "visualizers/charts/ladder_view.hpp"

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Below this width, a rung's name has a line of its own.
constexpr float least_shared_line = 760;

/// Draws the shape at `small` again, enlarged. `room` is the rest of its row.
void draw_magnified(Scene& scene, Rect room, Rect small, const RunSummary& run) {
  const Theme& theme = scene.theme();
  room.take_left(std::max(room.w * 0.1F, 30.F));
  const Rect frame = room.take_left(room.w * 0.68F);
  const Point top = small.at(1, 0) + Point{5, 0};
  scene.triangle(top, frame.at(0, 0), frame.at(0, 1)).fill(theme.well);
  scene.triangle(top, frame.at(0, 1), {top.x, small.bottom()}).fill(theme.well);
  scene.box(frame, 4).fill(theme.card).stroke(theme.faint);
  ShapeScale own;
  own.include(run);
  const Rect inner = frame.inset(9, std::min(6.F, frame.h * 0.1F));
  draw_shape_of(scene, inner, run, own, {theme.guess.strong});
  room.take_left(10);
  scene.inscribe(room.take_bottom(18), "enlarged", {least_text, theme.muted});
}

void draw_rung(Scene& scene, Rect area, const RunSummary& run, std::span<const NamedRun> above,
               ShapeScale scale) {
  const Theme& theme = scene.theme();
  const bool is_narrow = area.w < least_shared_line;
  const bool roomy = area.h > 100 && !is_narrow;
  if (is_narrow) area.take_top(22);
  Rect heading = area.take_top(roomy ? 38 : 27);
  const TextStyle small{least_text, theme.muted, Font::regular, Align::right};
  const auto say = [&](const std::string& text, const TextStyle& style, float width) {
    const float drop = ((roomy ? 26.F : 20.F) - style.size) * Typefaces::middle;
    scene.text(heading.at(1, 0.5F) + Point{0, drop}, text, style);
    heading.take_right(std::max(width, scene.width(text, style) + 8));
  };
  say("nodes", small, 0);
  const std::string nodes = nodes_text(run);
  const std::size_t number = nodes.rfind(' ') + 1;  // Words such as "about" may come before it.
  say(nodes.substr(number), {roomy ? 26.F : 20.F, theme.ink, Font::bold, Align::right},
      number > 0 ? 0 : 130);
  if (number > 0) say(nodes.substr(0, number - 1), small, 110);
  const Saving saving = above.empty() ? Saving{} : saving_of(run, above.front().summary);
  say(saving.ratio + (saving.unit == "tried" ? " tried" : ""),
      {roomy ? 24.F : 20.F, color_of(theme, saving), Font::bold, Align::right}, 0);

  // The ratio to the top rung would hide a heuristic that does harm, so compare with the rung
  // above.
  const Saving step = above.size() < 2 ? Saving{} : saving_of(run, above.back().summary);
  if (const std::string& harm = step.way == Saving::Way::more ? step.ratio : step.cost;
      !harm.empty() && heading.w > 620)
    say(harm + " than the rung above;", {least_text, theme.forced.strong, Font::bold, Align::right},
        0);

  area.take_bottom(roomy ? 9 : 5);
  Rect aside = area.take_right(is_narrow ? 104 : 130);
  if (run.complete && run.time.best > Seconds())
    scene.inscribe(aside.take_top(17), time_text(run.time), small);
  if (!saving.cost.empty())
    scene.inscribe(aside.take_top(17), "but " + saving.cost,
                   {least_text, theme.forced.strong, Font::bold, Align::right});
  const Rect shape = draw_shape_of(scene, area, run, scale, {theme.guess.strong});
  if (run.size() < scale.nodes * 0.12 && !is_narrow) {
    area.take_left(area.w * 0.06F + shape.w / 2);
    draw_magnified(scene, area, shape, run);
  }
}

}  // namespace

void draw_ladder(Scene& scene, Rect area, std::span<const NamedRun> rungs, std::size_t shown) {
  const Theme& theme = scene.theme();
  ShapeScale scale;
  for (const NamedRun& rung : rungs.first(shown)) scale.include(rung.summary);
  const float height = std::min(area.h / real(rungs.size()), 220.F);
  for (std::size_t i = 0; i < rungs.size(); ++i) {
    Rect row = area.take_top(height);
    const RunSummary& run = rungs[i].summary;
    scene.line(row.at(0, 0), row.at(1, 0), theme.rule);
    if (i < shown && !run.columns.empty()) draw_rung(scene, row, run, rungs.first(i), scale);
    if (i < shown)
      scene.hotspot({row, "Open: " + rungs[i].name, Hotspot::Action::open, static_cast<Step>(i)});
    const bool is_narrow = row.w < least_shared_line;
    const bool roomy = row.h > 100 && !is_narrow;
    scene.label(row.take_top(roomy ? 38 : 27).take_left(row.w * (is_narrow ? 1 : 0.42F)),
                rungs[i].name,
                {roomy ? 20.F : 18.F, i < shown ? theme.ink : theme.muted, Font::bold});
    if (i >= shown || run.columns.empty())
      scene.inscribe(row, i < shown ? "…" : "?", {28, theme.faint, Font::bold, Align::centre});
  }
}

}  // namespace backtrack
