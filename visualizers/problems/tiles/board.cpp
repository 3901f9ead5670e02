// The tiles beside their goal, and g + h against the limit.
#include <fmt/format.h>

#include "core/problems/tiles/narration.hpp"
#include "core/problems/tiles/rules.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/sum.hpp"
#include "visualizers/problems/tiles/view.hpp"

namespace backtrack::tiles {
namespace {

Rect tile_rect(Rect frame, int side, int cell) {
  const Rect inner = frame.inset(frame.w * 0.02F);
  return inner.cell(cell, side).inset(inner.w / real(side) * 0.04F);
}

/// Writes in a tile's corner what it adds to h, and also what it would add after a rejected slide.
void draw_distance(Scene& scene, Rect place, const Rules& rules, int cell, bool refused) {
  const int tile = rules.tile_at(cell);
  const int now = rules.tile_cost(tile, cell);
  if (place.w < 40 || (now == 0 && !refused)) return;
  const Theme& theme = scene.theme();
  const std::string text =
      refused ? fmt::format("{}→{}", now, rules.tile_cost(tile, rules.blank_cell()))
              : std::to_string(now);
  const TextStyle style{std::clamp(place.w * 0.2F, least_text, 20.F), theme.card, Font::bold,
                        Align::centre};
  const float width = std::max(scene.width(text, style) + 7, style.size + 3);
  const Rect badge{place.right() - width - 1, place.bottom() - style.size - 4, width,
                   style.size + 3};
  scene.pill(badge).fill(refused ? theme.prune.strong : theme.accent.strong).tag("distance", tile);
  scene.inscribe(badge, text, style).tag("distance", tile);
}

void draw_tile(Scene& scene, Rect place, const Rules& rules, int cell, const Event& event) {
  const Theme& theme = scene.theme();
  const int tile = rules.tile_at(cell);
  const bool moving = tile == event.move.var;
  const Tone tone = moving                     ? theme.tone(event.kind)
                    : rules.home(tile) == cell ? theme.solution
                                               : Tone{theme.ink, theme.card};
  scene.box(place, place.w * 0.1F)
      .fill(tone.soft)
      .stroke(moving ? tone.strong : theme.faint, moving ? 3 : 1)
      .tag("tile", tile);
  Rect face = place;
  if (place.w >= 40) face.take_bottom(place.w < 70 ? 14 : 8);
  scene
      .inscribe(face, std::to_string(tile),
                {place.w * 0.44F, tone.strong, Font::bold, Align::centre})
      .tag("tile", tile);
  draw_distance(scene, place, rules, cell, moving && event.kind == EventKind::reject);
}

void draw_tiles(Scene& scene, Rect frame, const Rules& rules, const Event& event,
                const BoardInput& input) {
  const HeatMap heat(input.heat);
  const Theme& theme = scene.theme();
  const int side = rules.board().side;
  scene.box(frame, 9).fill(theme.well).stroke(theme.rule);
  for (int cell = 0; cell < side * side; ++cell) {
    const int tile = rules.tile_at(cell);
    const Rect place = tile_rect(frame, side, cell);
    if (tile != blank) draw_tile(scene, place, rules, cell, event);
    heat.draw(scene, cell, place, place.w * 0.1F);
    if (input.answerable && tile != blank)
      scene.answer_spot(place, {tile, -1}, fmt::format("tile {}", tile));
  }
  if (event.kind == EventKind::reject) {
    const Rect gap = tile_rect(frame, side, rules.blank_cell());
    const Point from = tile_rect(frame, side, rules.cell_towards(event.move.value)).centre();
    scene.arrow(mix(from, gap.centre(), 0.45F), mix(from, gap.centre(), 0.82F), theme.prune.strong,
                gap.w * 0.05F + 1, gap.w * 0.2F);
    scene.cross(gap.centre(), gap.w * 0.12F, theme.prune.strong);
  }
}

void draw_goal(Scene& scene, Rect area, const Rules& rules, const Event& event) {
  const Theme& theme = scene.theme();
  const int side = rules.board().side;
  const TextStyle style{least_text, theme.muted, Font::regular, Align::centre};
  scene.inscribe(area.take_top(20), "goal", style);
  const Rect frame = area.take_top(area.w);
  scene.box(frame, 5).fill(theme.well);
  for (int tile = 1; tile < side * side; ++tile) {
    const Rect place = tile_rect(frame, side, rules.home(tile));
    const Tone tone = tile == event.move.var ? theme.tone(event.kind) : Tone{theme.ink, theme.card};
    scene.box(place, 3).fill(tone.soft).stroke(tile == event.move.var ? tone.strong : Color{}, 2);
    scene.inscribe(place, std::to_string(tile),
                   {place.w * 0.5F, tone.strong, Font::medium, Align::centre});
  }
  if (rules.options().heuristic == Heuristic::none || area.h < 62) return;
  area.take_top(6);
  scene.circle(area.take_top(16).centre(), 7).fill(theme.accent.strong);
  scene.paragraph(
      area,
      rules.options().heuristic == Heuristic::misplaced ? "out of place" : "distance from home",
      {least_text, theme.accent.strong, Font::medium, Align::centre});
}

void draw(Scene& scene, const BoardInput& input) {
  Rules rules = *input.search.rules_as<Rules>();
  Explanation why = input.why();
  Event event = why.about == Explanation::About::latest ? why.event : input.search.event();
  if (why.about == Explanation::About::question)
    event = {.kind = EventKind::choose, .move = why.event.move};
  if (input.detail) {
    for (int depth = input.search.depth(); depth > *input.detail; --depth)
      rules.undo(input.search.node_at(depth).move);
    event = {.kind = EventKind::choose, .move = input.search.node_at(*input.detail).move};
  }
  if (input.detail || !why.causes.limit) why.causes = causes(rules, event, {});

  const float goal =
      std::clamp(input.area.w * 0.25F, std::min(real(rules.board().side), 4.F) * 21.5F + 12, 150.F);
  const float side = std::min(input.area.h - sum_height - 6, input.area.w - goal - 10);
  Rect area = Rect::around(input.area.centre(), input.area.w, side + sum_height + 6);
  draw_sum(scene, area.take_bottom(sum_height), why);
  area = Rect::around(area.centre() - Point{0, 3}, side + goal + 10, side);
  draw_tiles(scene, area.take_left(side), rules, event, input);
  draw_goal(scene, area.take_right(std::min(goal, side - 20)), rules, event);
}

std::string locals(const Search& search, int depth, Move move) {
  return fmt::format("g = {}, move = {}", depth, search.state().move_name(move));
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Board>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"guesses", "rejected", "best"},
          .tree = {.pills = true, .legend = "g+h"},
          .locals = locals,
          .replay = "Play the solution"};
}

}  // namespace backtrack::tiles
