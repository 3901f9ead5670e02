// The tiles beside their goal, and g + h against the limit.
#include <fmt/format.h>

#include "core/problems/tiles/narration.hpp"
#include "core/problems/tiles/rules.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/tiles/view.hpp"

namespace backtrack::tiles {
namespace {

Rect tile_rect(Rect frame, int side, int cell) {
  const Rect inner = frame.inset(frame.w * 0.02F);
  return inner.cell(cell, side).inset(inner.w / real(side) * 0.04F);
}

/// Writes a part of h on a small pill, whose corner at these fractions is that of `place`.
void draw_badge(Scene& scene, Rect place, Point corner, const std::string& text, Color color,
                Step id) {
  const TextStyle style{std::clamp(place.w * 0.22F, least_text, 22.F), scene.theme().card,
                        Font::bold, Align::centre};
  const float height = style.size + 3;
  const float width = std::max(scene.width(text, style) + 7, height);
  const Rect badge = Rect::around(place.inset(width / 2 + 1, height / 2 + 1).at(corner.x, corner.y),
                                  width, height);
  scene.pill(badge).fill(color).tag("badge", id);
  scene.inscribe(badge, text, style).tag("badge", id);
}

/// Frames the tiles that belong in this row or column, but in another order.
void draw_conflict(Scene& scene, Rect frame, const Rules& rules, int line, bool is_row) {
  const int side = rules.board().side;
  const auto cell_at = [&](int i) { return is_row ? line * side + i : i * side + line; };
  const auto belongs = [&](int i) {
    const int tile = rules.tile_at(cell_at(i));
    return tile != blank && (is_row ? rules.home(tile) / side : rules.home(tile) % side) == line;
  };
  const auto home_at = [&](int i) { return rules.home(rules.tile_at(cell_at(i))); };
  int first = side;
  int last = 0;
  for (int pair = 0; pair < side * side; ++pair) {
    const int i = pair / side;
    const int j = pair % side;
    if (i >= j || !belongs(i) || !belongs(j) || home_at(i) < home_at(j)) continue;
    first = std::min(first, i);
    last = std::max(last, j);
  }
  const Color color = scene.theme().forced.strong;
  const Rect start = tile_rect(frame, side, cell_at(first));
  scene.box(start.united(tile_rect(frame, side, cell_at(last))).inset(-1), 8).stroke(color, 3);
  if (start.w >= 58) {
    draw_badge(scene, start, {is_row ? 0.F : 1.F, 0},
               fmt::format("+{}", rules.conflicts_in(line, is_row)), color,
               max_cells + 2 * line + (is_row ? 0 : 1));
  }
  scene.add_to_key({"+2", "must pass each other", color,
                    "A linear conflict: one tile must leave the row or column, and come back."});
}

/// Marks all that h adds up, for the position that `rules` are in.
void draw_estimate(Scene& scene, Rect frame, const Rules& rules) {
  const int side = rules.board().side;
  const Heuristic heuristic = rules.options().heuristic;
  const Color color = scene.theme().accent.strong;
  if (heuristic == Heuristic::none || tile_rect(frame, side, 0).w < 36) return;
  scene.add_to_key({"●", heuristic == Heuristic::misplaced ? "misplaced" : "distance from home",
                    color, "These add up to h, the estimate of the moves still needed."});
  for (int cell = 0; cell < side * side; ++cell) {
    const int tile = rules.tile_at(cell);
    if (const int cost = rules.tile_cost(tile, cell); cost > 0)
      draw_badge(scene, tile_rect(frame, side, cell), {1, 1}, std::to_string(cost), color, tile);
  }
  for (int line = 0; line < 2 * side && heuristic == Heuristic::linear_conflict; ++line) {
    if (rules.conflicts_in(line / 2, line % 2 == 0) > 0)
      draw_conflict(scene, frame, rules, line / 2, line % 2 == 0);
  }
}

/// Draws an arrow in the blank, for the slide that was made, undone or refused.
void draw_slide(Scene& scene, Rect frame, const Rules& rules, const Event& event) {
  const int side = rules.board().side;
  const Color color = scene.theme().tone(event.kind).strong;
  const Rect gap = tile_rect(frame, side, rules.blank_cell());
  const int towards =
      event.kind == EventKind::choose ? opposite(event.move.value) : event.move.value;
  const Point tile = tile_rect(frame, side, rules.cell_towards(towards)).centre();
  const Point near = mix(gap.centre(), tile, 0.5F);
  const float width = gap.w * 0.05F + 1;
  if (event.kind == EventKind::reject) {
    scene.box(gap, gap.w * 0.1F).stroke(color, 2).dashed();
    scene.arrow(near, gap.centre(), color, width, gap.w * 0.2F);
    scene.add_to_key({"→", "refused slide", color, "The sum is for the board after this slide."});
  } else {
    scene.arrow(gap.centre(), near, color, width, gap.w * 0.2F);
    scene.add_to_key({"→", event.kind == EventKind::choose ? "just slid" : "slid back", color});
  }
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
  if (place.w >= 36) face.take_bottom(place.w < 70 ? 14 : 8);
  scene
      .inscribe(face, std::to_string(tile),
                {place.w * (place.w < 70 ? 0.4F : 0.44F), tone.strong, Font::bold, Align::centre})
      .tag("tile", tile);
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
  scene.add_to_key({"■", "at home", theme.solution.strong});
  Rules summed = rules;
  if (event.kind == EventKind::reject) summed.play(event.move);
  draw_estimate(scene, frame, summed);
  if (event.move.value >= 0 && event.kind != EventKind::start)
    draw_slide(scene, frame, rules, event);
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
}

/// The sum of g and h for the position of `rules`. If there is room, h is written term by term.
WrittenSum written(const Scene& scene, Rect area, const Explanation& why, const Rules& rules) {
  WrittenSum sum{.parts = {},
                 .name = why.then ? "earlier: at least" : "in all, at least",
                 .result = against_limit(why.causes.total, why.causes.limit)};
  for (const Term& term : why.causes.terms) sum.parts.push_back({term.name, term.text});
  std::vector<std::int64_t> costs;
  for (int cell = 0; cell < sites(rules); ++cell) {
    if (const int cost = rules.tile_cost(rules.tile_at(cell), cell); cost > 0)
      costs.push_back(cost);
  }
  SumPart& estimate = sum.parts[1];
  const std::string in_full = joined(costs, "+") + " = " + estimate.subtotal;
  if (costs.size() > 1 && scene.width(estimate.heading + in_full, {15, {}}) + 20 < area.w)
    estimate.subtotal = in_full;
  return sum;
}

/// Lists what became of each slide that could follow the one which is undone.
void draw_slides_tried(Scene& scene, Rect area, Rules rules, Move undone) {
  const Theme& theme = scene.theme();
  const float row = area.h / 4;
  rules.play(undone);
  scene.inscribe(area.take_top(row),
                 fmt::format("No slide is left to try after “{}”", move_name(rules, undone)),
                 {17, theme.ink, Font::bold, Align::centre});
  for (Rules::Choices choices = rules.branch(); !choices.empty();) {
    const Candidate next = rules.next(choices);
    const int g = rules.g() + 1;
    const int h = rules.h_after(next.move);
    const bool refused = next.objection == threshold;
    scene.inscribe(area.take_top(row),
                   fmt::format("{}: {} made + ({}{:+}) to go {}", move_name(rules, next.move), g,
                               rules.h(), h - rules.h(),
                               refused ? fmt::format("> limit {}", rules.limit()) : "led nowhere"),
                   {17, refused ? theme.prune.strong : theme.muted, Font::regular, Align::centre});
  }
}

void draw_parity(Scene& scene, Rect area, const Rules& rules) {
  const int swaps = swaps_to_sort(rules.board(), rules.options().goal);
  const int steps = manhattan_distance(rules.blank_cell(), rules.home(blank), rules.board().side);
  scene.paragraph(area,
                  fmt::format("Sorting takes {}, and the blank is {} from home. Each slide is one "
                              "of both, so one cannot be odd and the other even.",
                              count_of(swaps, "swap"), count_of(steps, "step")),
                  {least_text, scene.theme().prune.strong, Font::medium, Align::centre});
}

void draw(Scene& scene, const BoardInput& input) {
  Rules rules = *input.search.rules_as<Rules>();
  Explanation why = input.why();
  Event event = why.about == Explanation::About::latest ? why.event : input.search.event();
  // A question is about an earlier step, so its tile is marked but has no arrow.
  if (why.about == Explanation::About::question && why.event != event)
    event = {.kind = EventKind::choose, .move = {why.event.move.var, -1}};
  if (input.detail) {
    for (int depth = input.search.depth(); depth > *input.detail; --depth)
      rules.undo(input.search.node_at(depth).move);
    event = {.kind = EventKind::choose, .move = input.search.node_at(*input.detail).move};
  }
  if (input.detail || !why.causes.limit) why.causes = causes(rules, event, {});

  Rules summed = input.detail ? rules : rules_at(why, rules);
  if (why.event.kind == EventKind::reject) summed.play(why.event.move);

  constexpr float sum_rows = 86;
  const float goal =
      std::clamp(input.area.w * 0.25F, std::min(real(rules.board().side), 4.F) * 21.5F + 12, 150.F);
  const float side = std::min(input.area.h - sum_rows - 6, input.area.w - goal - 10);
  Rect area = Rect::around(input.area.centre(), input.area.w, side + sum_rows + 6);
  const Rect below = area.take_bottom(sum_rows);
  area = Rect::around(area.centre() - Point{0, 3}, side + goal + 10, side);
  draw_tiles(scene, area.take_left(side), rules, event, input);
  draw_goal(scene, area.take_right(std::min(goal, side - 20)), rules, event);
  if (event.kind == EventKind::unchoose) {
    draw_slides_tried(scene, below, rules, event.move);
  } else if (event.kind == EventKind::start && rules.hopeless()) {
    draw_parity(scene, below, rules);
  } else {
    draw_written_sum(scene, below, 15, written(scene, below, why, summed), why);
  }
  if (event.kind == EventKind::deepen)
    scene.add_to_key({"↻", "new limit: the least total refused", scene.theme().accent.strong});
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
          .tree = {.pills = true, .legend = "moves + estimate"},
          .locals = locals,
          .replay = "Play the solution"};
}

}  // namespace backtrack::tiles
