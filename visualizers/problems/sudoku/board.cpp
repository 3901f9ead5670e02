// The Sudoku grid, and below it the digits that the current cell has left.
#include <fmt/format.h>

#include "core/problems/sudoku/narration.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::sudoku {
namespace {

/// The cell's candidates before the event filled it.
Bits candidates_before(const Rules& then, int cell) {
  Rules before = then;
  if (then.digit_at(cell) != blank) before.undo({cell, then.digit_at(cell)});
  return before.candidates(cell);
}

class SudokuPainter {
 public:
  SudokuPainter(Scene& scene, Rect area, const Rules& rules, const Event& event,
                const Explanation& why)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        rules_(rules),
        then_(rules_at(why, rules)),
        shape_(rules.shape()),
        event_(event),
        why_(why),
        tone_(tone_of(theme_, why)),
        size_(area.w / real(shape_.side())) {}

  void paint(std::span<const Event> played, const HeatMap& heat) {
    // A digit that is neither given nor played was left there by a broken search, and is red.
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      origin_.push_back(rules_.digit_at(cell) == rules_.puzzle().givens[cell] ? EventKind::start
                                                                              : EventKind::cut);
    }
    for (const Event& move : played) origin_[move.move.var] = move.kind;

    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (!heat.on()) paint_background(cell);
      heat.draw(scene_, cell, rect_of(cell));
    }
    for (const Cause& cause : why_.causes.because) {
      if (shows(cause)) paint_beam(cause);
    }
    paint_lines();
    for (int cell = 0; cell < shape_.cells(); ++cell) paint_content(cell);
    if (why_.causes.constraint >= 0)
      scene_.box(unit_rect(why_.causes.constraint), 2).stroke(tone_.strong, 3).tag("unit");
    if (why_.event.move.var >= 0 && why_.event.kind != EventKind::solution)
      scene_.box(rect_of(why_.event.move.var), 3)
          .stroke(tone_.strong, std::clamp(size_ * 0.1F, 2.F, 4.F))
          .tag("focus");
  }

 private:
  Rect rect_of(int cell) const { return area_.cell(cell, shape_.side()); }
  Rect unit_rect(int unit) const {
    return rect_of(shape_.cells_of(unit).front()).united(rect_of(shape_.cells_of(unit).back()));
  }
  bool is_focus(int cell) const { return why_.event.move.var == cell; }
  bool has_causes() const { return !why_.causes.because.empty(); }
  /// Whether to draw a line for the cause. It needs none if the cell that it rules out is filled.
  bool shows(const Cause& cause) const {
    return why_.causes.constraint < 0 || then_.digit_at(cause.excludes.var) == blank;
  }
  bool is_ringed(int cell) const {
    return std::ranges::any_of(why_.causes.because, [&](const Cause& cause) {
      return cause.move.var == cell && (shows(cause) || why_.about == Explanation::About::question);
    });
  }
  bool is_in_unit(int cell) const {
    return std::ranges::count(shape_.units_of(cell), why_.causes.constraint) > 0;
  }
  TextStyle digit_style(Color color, Font font = Font::medium) const {
    return {size_ * (shape_.side() > 6 ? 0.62F : 0.52F), color, font, Align::centre};
  }

  void paint_background(int cell) {
    const EventKind origin = origin_[cell];
    Color color = origin == EventKind::start
                      ? Color{}
                      : theme_.tone(event_.kind == EventKind::solution ? event_.kind : origin).soft;
    if (has_causes() && color.a > 0) color = mix(theme_.card, color, dimmed);
    if (is_focus(cell)) color = tone_.soft;
    if (color.a > 0) scene_.box(rect_of(cell)).fill(color).tag("cell", cell);
  }

  void paint_beam(const Cause& cause) {
    const int unit = shape_.shared_unit(cause.move.var, cause.excludes.var).value_or(0);
    const Color color =
        mix(theme_.card, why_.causes.constraint >= 0 ? theme_.prune.strong : tone_.strong, 0.26F);
    scene_
        .line(rect_of(cause.move.var).centre(), rect_of(cause.excludes.var).centre(), color,
              size_ * (shape_.kind_of(unit) == UnitKind::box ? 0.2F : 0.36F))
        .tag("beam", cause.move.var * max_cells + cause.excludes.var);
  }

  void paint_lines() {
    const int side = shape_.side();
    for (const bool heavy : {false, true}) {
      const Color color = heavy ? theme_.muted : theme_.rule;
      for (int i = 1; i < side; ++i) {
        const float t = real(i) / real(side);
        const float width = heavy ? 2 : 1;
        if ((i % shape_.box_width() == 0) == heavy)
          scene_.line(area_.at(t, 0), area_.at(t, 1), color, width);
        if ((i % shape_.box_height() == 0) == heavy)
          scene_.line(area_.at(0, t), area_.at(1, t), color, width);
      }
    }
    const bool solved = event_.kind == EventKind::solution;
    scene_.box(area_).stroke(solved ? theme_.solution.strong : theme_.muted, solved ? 4 : 2);
  }

  void paint_digit(int cell, int digit, Color color, Font font) {
    if (scene_.inscribe(rect_of(cell), rules_.puzzle().symbol(digit), digit_style(color, font))
            .tag("digit", cell * 32 + digit)
            .text.empty())
      scene_.circle(rect_of(cell).centre(), size_ * 0.22F).fill(color);
  }

  void paint_filled(int cell, bool matters) {
    const bool given = origin_[cell] == EventKind::start;
    const Color color = given ? theme_.ink : theme_.tone(origin_[cell]).strong;
    const bool bold = given || is_focus(cell) || (matters && has_causes());
    paint_digit(cell, rules_.digit_at(cell), matters ? color : mix(theme_.card, color, dimmed),
                bold ? Font::bold : Font::medium);
    if (origin_[cell] == EventKind::forced && matters)
      draw_forced_flag(scene_, rect_of(cell), cell);
  }

  void paint_content(int cell) {
    const Rect rect = rect_of(cell);
    const int digit = rules_.digit_at(cell);
    const bool ringed = is_ringed(cell);
    if (ringed) draw_ring(scene_, rect.inset(size_ * 0.08F), digit != blank, cell);
    if (digit != blank) {
      paint_filled(cell, !has_causes() || ringed || is_focus(cell) || is_in_unit(cell));
    } else if (then_.digit_at(cell) != blank &&
               (ringed || is_in_unit(cell) || is_focus(cell) || event_.move.var == cell)) {
      paint_digit(cell, then_.digit_at(cell), theme_.faint, Font::regular);  // It has been undone.
    } else if (is_in_unit(cell) || (is_focus(cell) && why_.event.kind == EventKind::reject)) {
      draw_struck(scene_, rect, rules_.puzzle().symbol(why_.event.move.value),
                  digit_style(theme_.prune.strong));
    } else if (is_focus(cell) && why_.event.kind == EventKind::cut) {
      scene_.cross(rect.centre(), size_ * 0.2F, theme_.prune.strong, "dead cell");
    } else if (rules_.keeps_domains() && (!has_causes() || is_focus(cell))) {
      paint_pencil_marks(cell);
    }
    if (event_.kind == EventKind::unchoose && event_.move.var == cell && !ringed)
      scene_.box(rect.inset(2), 3).stroke(theme_.muted, 2).dashed().tag("undone");
  }

  void paint_pencil_marks(int cell) {
    const int columns = shape_.box_width();
    const float size = std::min(size_ * 0.21F + 2.5F, size_ / real(columns) * 0.95F);
    if (size < 7) return;
    // At a guess, show the candidates from before it, since the cell was chosen by those.
    Bits digits = rules_.candidates(cell);
    if (event_.kind == EventKind::choose) {
      if (!before_) before_.emplace(rules_).undo(event_.move);
      digits = before_->candidates(cell);
    }
    const Rect inner = rect_of(cell).inset(size_ * 0.04F);
    for (const int digit : Members(digits)) {
      scene_
          .text(
              inner.cell((digit - 1) / columns, (digit - 1) % columns, shape_.box_height(), columns)
                  .centre(),
              rules_.puzzle().symbol(digit), {size, theme_.muted, Font::regular, Align::centre})
          .minor = true;
    }
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const Rules& rules_;
  const Rules& then_;
  const Shape& shape_;
  const Event& event_;
  const Explanation& why_;
  Tone tone_;
  float size_;  ///< The side of a cell.
  std::vector<EventKind> origin_;
  std::optional<Rules> before_;
};

struct DigitState {
  bool is_left;
  bool has_failed;
  std::optional<Tone> verdict;  ///< Set if the step is about this digit.
};

void draw_candidate(Scene& scene, Rect place, const std::string& digit, const DigitState& state) {
  const Tone tone = state.verdict.value_or(Tone{scene.theme().ink, scene.theme().card});
  if (state.is_left || state.verdict)
    scene.box(place.inset(1, 0), 4).toned(tone, 1.5F).dashed(state.has_failed ? 3 : 0);
  if (state.is_left) {
    scene.inscribe(
        place, digit,
        {17, state.has_failed ? scene.theme().faint : tone.strong, Font::bold, Align::centre});
  } else {
    draw_struck(scene, place, digit, {16, tone.strong, Font::regular, Align::centre});
  }
}

/// Draws the current cell's digits under the grid, and strikes out those that are gone.
void draw_digits_left(Scene& scene, Rect area, const Rules& then, const BoardInput& input,
                      const Explanation& why) {
  const Theme& theme = scene.theme();
  const Tone tone = tone_of(theme, why);
  const auto [cell, digit] = why.event.move;
  const TextStyle words{15, tone.strong, Font::bold, Align::centre};
  if (why.causes.constraint >= 0) {
    scene.inscribe(area,
                   fmt::format("places for {} in {}: {}", then.puzzle().symbol(digit),
                               then.shape().unit_name(why.causes.constraint),
                               cell < 0 ? "none" : "only " + then.shape().cell_name(cell)),
                   words);
    return;
  }
  if (cell < 0 || then.puzzle().givens[cell] != blank) return;

  const Bits left = candidates_before(then, cell);
  const bool by_fewest = then.options().pick == Pick::fewest;
  const std::string rule =
      why.event.kind != EventKind::choose || input.search.narrator().ending() != nullptr ? ""
      : by_fewest ? fmt::format("fewest: {}", size_of(left))
                  : "first empty";
  const int side = then.shape().side();
  const float extras = 58 + (rule.empty() ? 0.F : 90.F);
  const bool roomy = area.w - extras >= real(side) * 17;
  const float step = std::min(27.F, (area.w - (roomy ? extras : 0)) / real(side));
  area = Rect::around(area.centre(), step * real(side) + (roomy ? extras : 0), area.h);
  if (roomy) scene.inscribe(area.take_left(58), then.shape().cell_name(cell), words);
  for (int value = 1; value <= side; ++value) {
    const Event undone{EventKind::unchoose, Reason::none, why.event.depth + 1, {cell, value}};
    draw_candidate(scene, area.take_left(step), then.puzzle().symbol(value),
                   {.is_left = has(left, value),
                    .has_failed = why.about == Explanation::About::failure ||
                                  std::ranges::count(input.tried, undone) > 0,
                    .verdict = value == digit ? std::optional(tone) : std::nullopt});
  }
  scene.inscribe(area, rule, words);
}

void draw(Scene& scene, const BoardInput& input) {
  const auto& rules = *input.search.rules_as<Rules>();
  const Explanation why = input.why();
  const int side = rules.shape().side();
  const int focus = why.event.move.var;
  Rect area = input.area;
  area.take_bottom(27);
  const Rect grid = place_with_coordinates(scene, area, side, 1,
                                           focus < 0 ? Move{} : Move{focus / side, focus % side});
  SudokuPainter(scene, grid, rules, input.search.event(), why)
      .paint(input.search.played(), HeatMap(input.heat));
  draw_digits_left(scene, {area.x, grid.bottom() + 5, area.w, 22}, rules_at(why, rules), input,
                   why);
  for (int cell = 0; input.answerable && cell < rules.shape().cells(); ++cell)
    scene.answer_spot(grid.cell(cell, side), {cell, -1}, rules.shape().cell_name(cell));
}

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  draw_sudoku(scene, area, rules_after<Rules>(search.rules_as<Rules>()->puzzle(), played),
              as_guesses(played));
}

std::string locals(const Search& search, int /*depth*/, Move move) {
  const Puzzle& puzzle = search.rules_as<Rules>()->puzzle();
  return fmt::format("cell = {}, digit = {}", puzzle.shape.cell_name(move.var),
                     puzzle.symbol(move.value));
}

float side_of(const Search& search) { return real(search.rules_as<Rules>()->shape().side()); }

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Puzzle>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"forced", "rejected", "solutions"},
          .locals = locals,
          .least_height =
              [](const Search& search) { return std::min(400.F, 104 + 30 * side_of(search)); },
          .thumbnails = {draw_thumbnail,
                         [](const Search& search) { return (least_text + 2) * side_of(search); }},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

void draw_sudoku(Scene& scene, Rect area, const Rules& rules, std::span<const Event> played,
                 const Event& event) {
  const Explanation why{.event = event};
  SudokuPainter(scene, area, rules, event, why).paint(played, HeatMap({}));
}

}  // namespace backtrack::sudoku
