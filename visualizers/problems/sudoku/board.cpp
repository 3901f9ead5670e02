// The Sudoku grid, with the causes of the step marked on it.
#include <fmt/format.h>

#include "core/problems/sudoku/narration.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::sudoku {
namespace {

class SudokuPainter {
 public:
  /// `undone` are the guesses that have been taken back since the failure that `why` explains.
  SudokuPainter(Scene& scene, Rect area, const Rules& rules, const Explanation& why,
                std::vector<Move> undone = {})
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        rules_(rules),
        then_(rules_at(why, rules)),
        shape_(rules.shape()),
        why_(why),
        undone_(std::move(undone)),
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
      if (why_.event.kind == EventKind::solution && origin_[cell] != EventKind::start && !heat.on())
        scene_.box(rect_of(cell)).fill(tone_.soft).tag("cell", cell);
      heat.draw(scene_, cell, rect_of(cell));
    }
    if (!heat.on()) paint_units();
    for (const Cause& cause : why_.causes.because) {
      if (is_about_one_digit() && shows(cause)) paint_beam(cause);
    }
    paint_lines();
    for (int cell = 0; cell < shape_.cells(); ++cell) paint_content(cell);
    const float width = std::clamp(size_ * 0.1F, 2.F, 4.F);
    if (why_.causes.constraint >= 0)
      scene_.box(unit_rect(why_.causes.constraint), 2).stroke(tone_.strong, 3).tag("unit");
    if (why_.event.move.var >= 0 && why_.event.kind != EventKind::solution)
      scene_.box(rect_of(why_.event.move.var), 3).stroke(tone_.strong, width).tag("focus");
    if (!undone_.empty())
      scene_.box(rect_of(undone_.front().var), 3).stroke(theme_.muted, width).tag("undone");
  }

  bool has_pencil_marks() const { return has_pencil_marks_; }

 private:
  Rect rect_of(int cell) const { return area_.cell(cell, shape_.side()); }
  Rect unit_rect(int unit) const {
    return rect_of(shape_.cells_of(unit).front()).united(rect_of(shape_.cells_of(unit).back()));
  }
  bool is_focus(int cell) const { return why_.event.move.var == cell; }
  bool has_causes() const { return !why_.causes.because.empty(); }
  bool is_about_one_digit() const {
    return why_.causes.constraint >= 0 || why_.event.kind == EventKind::reject;
  }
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

  /// Tints the rows, columns and boxes in which to look, in order to check the step.
  void paint_units() {
    const int cell = why_.event.move.var;
    if (why_.causes.constraint >= 0) {
      scene_.box(unit_rect(why_.causes.constraint)).fill(tone_.soft);
    } else if (cell >= 0) {
      for (const int unit : shape_.units_of(cell)) scene_.box(unit_rect(unit)).fill(tone_.soft);
      scene_.add_to_key(
          {"■", "checked", mix(theme_.card, tone_.strong, 0.3F),
           "No digit may repeat in the row, the column or the box of the outlined cell."});
    }
  }

  void paint_beam(const Cause& cause) {
    scene_
        .line(rect_of(cause.move.var).centre(), rect_of(cause.excludes.var).centre(),
              mix(theme_.card, theme_.prune.strong, 0.3F), size_ * 0.16F)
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
    draw_border(scene_, area_, why_);
  }

  void paint_digit(int cell, int digit, Color color, Font font) {
    if (scene_
            .inscribe(rect_of(cell).inset(1, 0), rules_.puzzle().symbol(digit),
                      digit_style(color, font))
            .tag("digit", cell * 32 + digit)
            .text.empty())
      scene_.circle(rect_of(cell).centre(), size_ * 0.22F).fill(color);
  }

  void paint_filled(int cell, bool matters) {
    const EventKind origin = origin_[cell];
    paint_digit(cell, rules_.digit_at(cell),
                origin == EventKind::start ? theme_.ink : theme_.tone(origin).strong,
                matters        ? Font::bold
                : has_causes() ? Font::regular
                               : Font::medium);
    if (origin == EventKind::forced) draw_forced_flag(scene_, rect_of(cell), cell);
    if (origin == EventKind::cut) scene_.add_to_key({"", "never taken back", theme_.prune.strong});
  }

  void paint_content(int cell) {
    const Rect rect = rect_of(cell);
    const Rect ring = rect.inset(size_ * 0.07F);
    const bool ringed = is_ringed(cell);
    if (rules_.digit_at(cell) != blank) {
      if (ringed) draw_ring(scene_, ring, true, cell);
      paint_filled(cell, ringed || is_focus(cell));
    } else if (then_.digit_at(cell) != blank) {
      if (!ringed && !is_in_unit(cell) && std::ranges::count(undone_, cell, &Move::var) == 0)
        return;
      draw_ring(scene_, ring, false, cell);
      paint_digit(cell, then_.digit_at(cell), theme_.muted, Font::medium);
    } else if (is_in_unit(cell) || (is_focus(cell) && why_.event.kind == EventKind::reject)) {
      draw_struck(scene_, rect, rules_.puzzle().symbol(why_.event.move.value),
                  digit_style(theme_.prune.strong, Font::bold));
      add_struck_to_key(scene_);
    } else if (is_focus(cell) && why_.event.kind == EventKind::cut) {
      scene_.cross(rect.centre(), size_ * 0.2F, theme_.prune.strong, "dead cell");
    } else if (rules_.keeps_domains() && !has_causes() && undone_.empty()) {
      paint_pencil_marks(cell);
    }
  }

  void paint_pencil_marks(int cell) {
    const int columns = shape_.box_width();
    const float size = std::min(size_ * 0.22F + 3, size_ / real(columns) * 0.98F);
    if (size < 7) return;
    has_pencil_marks_ = true;
    // At a guess, show the candidates from before it, since the cell was chosen by those.
    Bits digits = rules_.candidates(cell);
    if (why_.event.kind == EventKind::choose && !why_.then) {
      if (!before_) before_.emplace(rules_).undo(why_.event.move);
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
  const Explanation& why_;
  std::vector<Move> undone_;
  Tone tone_;
  float size_;  ///< The side of a cell.
  std::vector<EventKind> origin_;
  std::optional<Rules> before_;
  bool has_pencil_marks_ = false;
};

void draw(Scene& scene, const BoardInput& input) {
  const auto& rules = *input.search.rules_as<Rules>();
  const Explanation why = input.why();
  const int side = rules.shape().side();
  const int focus = why.event.move.var;
  Rect area = input.area;
  area.take_bottom(30);
  add_origins_to_key(scene, input.search, "", true, rules.options().propagate != Propagate::none);
  const Rect grid =
      place_with_coordinates(scene, area,
                             {.size = side,
                              .base = rules.shape().base(),
                              .focus = focus < 0 ? Move{} : Move{focus / side, focus % side},
                              .has_letters = true});
  SudokuPainter painter(scene, grid, rules, why, undone_guesses(input.search, why));
  painter.paint(input.search.played(), HeatMap(input.heat));
  if (painter.has_pencil_marks())
    scene.add_to_key({"₁₂₃", "digits that fit", scene.theme().muted,
                      "The small digits are those that an empty cell can still take."});
  draw_digit_strip(scene, {area.x, grid.bottom() + 6, area.w, 24}, input, why);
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
  SudokuPainter(scene, area, rules, why).paint(played, HeatMap({}));
}

}  // namespace backtrack::sudoku
