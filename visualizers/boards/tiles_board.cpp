#include "visualizers/boards/tiles_board.hpp"

#include <fmt/format.h>

#include "core/problems/tiles/rules.hpp"
#include "visualizers/boards/parts.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

void draw_tiles(Scene& scene, Rect frame, const tiles::Rules& rules, const Event& event,
                const BoardInput& input) {
  const HeatMap heat(input.heat);
  const Theme& theme = scene.theme();
  const int side = rules.board().side;
  scene.box(frame, 9).fill(theme.well).stroke(theme.rule);
  const Rect inner = frame.inset(frame.w * 0.02F);
  const auto rect_of = [&](int cell) {
    return inner.cell(cell / side, cell % side, side, side).inset(inner.w / real(side) * 0.04F);
  };
  for (int cell = 0; cell < side * side; ++cell) {
    const int tile = rules.tile_at(cell);
    const Rect place = rect_of(cell);
    const float radius = place.w * 0.1F;
    if (tile != tiles::blank) {
      const bool home = rules.home(tile) == cell;
      const bool moving = tile == event.move.var;
      const Tone tone = moving ? theme.tone(event.kind)
                        : home ? theme.solution
                               : Tone{theme.ink, theme.card};
      scene.box(place, radius)
          .fill(tone.soft)
          .stroke(moving ? tone.strong : theme.faint, moving ? 3 : 1)
          .tag("tile", tile);
      scene
          .text(place.centre(), std::to_string(tile),
                {place.w * 0.48F, tone.strong, Font::bold, Align::centre})
          .tag("tile", tile);
    }
    heat.draw(scene, cell, place, radius);
    if (input.answerable && tile != tiles::blank)
      scene.answer_spot(place, {tile, -1}, fmt::format("tile {}", tile));
  }
  if (event.kind == EventKind::reject) {
    const Rect gap = rect_of(rules.blank_cell());
    const Point from = rect_of(rules.cell_towards(event.move.value)).centre();
    scene.arrow(mix(from, gap.centre(), 0.35F), mix(from, gap.centre(), 0.8F), theme.prune.strong,
                gap.w * 0.04F + 1, gap.w * 0.18F);
    scene.cross(gap.centre(), gap.w * 0.12F, theme.prune.strong);
  }
}

/// g and h stacked against the limit.
void draw_gauge(Scene& scene, Rect area, const tiles::Rules& rules, const Event& event) {
  const Theme& theme = scene.theme();
  const bool over = event.kind == EventKind::reject;
  const int g = rules.g() + (over ? 1 : 0);
  const int h = over ? rules.h_after(event.move) : rules.h();
  const float text = std::clamp(area.w / 7.5F, 12.F, 19.F);
  scene.label(area.take_bottom(text * 1.7F), fmt::format("g + h = {}", g + h),
              {text * 1.1F, over ? theme.prune.strong : theme.ink, Font::bold});
  area.take_top(text * 0.6F);
  Rect bar = area.take_left(text * 1.9F);
  const Rect labels = area.inset(7, 0);
  const float unit = bar.h / real(rules.limit() + 3);
  const float y = bar.bottom() - unit * real(rules.limit());
  scene.box(bar, 4).fill(theme.well);

  const Rect made = bar.take_bottom(unit * real(g));
  const Rect left = bar.take_bottom(unit * real(h));
  const Tone estimate = over ? theme.prune : theme.accent;
  scene.box(made).fill(theme.guess.strong).tag("g");
  scene.box(left).toned(estimate).dashed().tag("h");
  scene.line({bar.x - 4, y}, {bar.right() + 4, y}, theme.ink, 2.5F).tag("limit");

  // From the top down, each label keeps clear of the one above.
  float floor = y;
  const auto write = [&](float wanted, float lowest, const std::string& words, Color color) {
    floor = std::min(std::max(wanted, floor), lowest);
    scene.label({labels.x, floor - text / 2, labels.w + 7, text}, words, {text, color, Font::bold})
        .tag(words.substr(0, 1));
    floor += text * 1.25F;
  };
  write(y, labels.bottom() - text * 3, fmt::format("limit {}", rules.limit()), theme.ink);
  write(left.centre().y, labels.bottom() - text * 1.75F, fmt::format("h = {}", h), estimate.strong);
  write(made.centre().y, labels.bottom() - text * 0.5F, fmt::format("g = {}", g),
        theme.guess.strong);
}

void draw_tiles_board(Scene& scene, const BoardInput& input) {
  tiles::Rules rules = *input.search.rules_as<tiles::Rules>();
  Event event = input.search.event();
  if (input.detail) {
    for (int depth = input.search.depth(); depth > *input.detail; --depth)
      rules.undo(input.search.node_at(depth).move);
    event = {.kind = EventKind::choose, .move = input.search.node_at(*input.detail).move};
  }
  const float gauge = std::clamp(input.area.w * 0.27F, 96.F, 150.F);
  const float side = std::min(input.area.h, input.area.w - gauge - 14);
  Rect area = Rect::around(input.area.centre(), side + gauge + 14, side);
  draw_tiles(scene, area.take_left(side), rules, event, input);
  draw_gauge(scene, area.take_right(gauge), rules, event);
}

}  // namespace

Board tiles_board() {
  return {.draws = has_rules<tiles::Rules>,
          .draw = draw_tiles_board,
          .counts = {"guesses", "rejected", "best"},
          .tree = {.pills = true, .legend = "g+h"},
          .replay = "Play the solution",
          .draft = tiles_draft};
}

}  // namespace backtrack
