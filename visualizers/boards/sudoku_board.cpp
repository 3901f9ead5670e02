#include "visualizers/boards/sudoku_board.hpp"

#include "core/problems/sudoku/narration.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

class SudokuPainter {
 public:
  SudokuPainter(Scene& scene, Rect area, const sudoku::Rules& rules, const Event& event)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        rules_(rules),
        shape_(rules.shape()),
        event_(event),
        size_(area.w / real(shape_.side())) {}

  void paint(std::span<const Event> played, const HeatMap& heat) {
    std::vector<EventKind> origin(static_cast<std::size_t>(shape_.cells()), EventKind::start);
    for (int cell = 0; cell < shape_.cells();
         ++cell) {  // Red, unless a move accounts for it: it was forgotten.
      if (rules_.digit_at(cell) != rules_.puzzle().givens[cell]) origin[cell] = EventKind::cut;
    }
    for (const Event& move : played) origin[move.move.var] = move.kind;
    const sudoku::Evidence evidence = sudoku::evidence(rules_, event_);

    scene_.box(area_).fill(theme_.card);
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      if (!heat.on()) paint_background(cell, origin[cell], evidence);
      heat.draw(scene_, cell, rect_of(cell));
    }
    paint_lines();
    for (int cell = 0; cell < shape_.cells(); ++cell) paint_content(cell, origin[cell]);
    paint_evidence(evidence);
  }

 private:
  [[nodiscard]] Rect rect_of(int cell) const {
    return area_.cell(cell / shape_.side(), cell % shape_.side(), shape_.side(), shape_.side());
  }

  [[nodiscard]] bool is_focus(int cell) const { return event_.move.var == cell; }

  void paint_background(int cell, EventKind origin, const sudoku::Evidence& evidence) {
    const bool filled = rules_.digit_at(cell) != sudoku::blank;
    Color color = !filled                      ? Color{}
                  : origin == EventKind::start ? theme_.well.faded(0.7F)
                                               : theme_.tone(origin).soft;
    if (event_.kind == EventKind::solution && origin != EventKind::start) {
      color = theme_.solution.soft;
    }
    if (is_focus(cell) || evidence.clashing_cell == cell) color = theme_.tone(event_.kind).soft;
    if (color.a > 0) scene_.box(rect_of(cell)).fill(color).tag("cell", cell);
  }

  void paint_lines() {
    const int side = shape_.side();
    for (const bool heavy : {false, true}) {
      const Color color = heavy ? theme_.ink : theme_.rule;
      for (int i = 1; i < side; ++i) {
        const float t = real(i) / real(side);
        const float width = heavy ? 2 : 1;
        if ((i % shape_.box_width() == 0) == heavy) {
          scene_.line(area_.at(t, 0), area_.at(t, 1), color, width);
        }
        if ((i % shape_.box_height() == 0) == heavy) {
          scene_.line(area_.at(0, t), area_.at(1, t), color, width);
        }
      }
    }
    const bool solved = event_.kind == EventKind::solution;
    scene_.box(area_).stroke(solved ? theme_.solution.strong : theme_.ink, solved ? 4 : 2);
  }

  void paint_digit(int cell, int digit, Color color, Font font) {
    const float size = size_ * (shape_.side() > 6 ? 0.64F : 0.52F);
    scene_
        .text(rect_of(cell).centre(), rules_.puzzle().symbol(digit),
              {size, color, font, Align::centre})
        .tag("digit", cell * 32 + digit);
  }

  void paint_content(int cell, EventKind origin) {
    if (const int digit = rules_.digit_at(cell); digit != sudoku::blank) {
      const bool given = origin == EventKind::start;
      paint_digit(cell, digit, given ? theme_.ink : theme_.tone(origin).strong,
                  given ? Font::bold : Font::medium);
      if (origin == EventKind::forced) draw_forced_flag(scene_, rect_of(cell), cell);
    } else if (is_focus(cell) && event_.kind == EventKind::reject) {
      paint_digit(cell, event_.move.value, theme_.prune.strong, Font::medium);
      scene_.cross(rect_of(cell).at(0.82F, 0.18F), size_ * 0.07F, theme_.prune.strong);
    } else if (is_focus(cell) && event_.kind == EventKind::cut) {
      scene_.cross(rect_of(cell).centre(), size_ * 0.18F, theme_.prune.strong, "dead cell");
    } else {
      paint_candidates(cell);
    }
  }

  void paint_candidates(int cell) {
    const int columns = shape_.box_width();
    const int rows = shape_.box_height();
    const float size = std::min(size_ * 0.21F + 2, size_ / real(columns));
    if (size < 5.5F) return;
    const Rect inner = rect_of(cell).inset(size_ * 0.05F);
    for (const int digit : Members(rules_.candidates(cell))) {
      const Point place =
          inner.cell((digit - 1) / columns, (digit - 1) % columns, rows, columns).centre();
      const bool undone = is_focus(cell) && digit == event_.move.value;
      scene_.text(place, rules_.puzzle().symbol(digit),
                  {size, theme_.muted, Font::regular, Align::centre});
      if (undone) scene_.cross(place, size * 0.42F, theme_.faint);
    }
  }

  void paint_evidence(const sudoku::Evidence& evidence) {
    const Color color = theme_.tone(event_.kind).strong;
    for (const int unit : evidence.units) {
      const auto cells = shape_.cells_of(unit);
      const Rect span = rect_of(cells.front()).united(rect_of(cells.back()));
      scene_.box(span.inset(std::min(3.F, size_ * 0.07F)), 3)
          .stroke(color, 1.5F)
          .dashed()
          .tag("unit", unit);
    }
    if (event_.move.var < 0) return;
    const Rect focus = rect_of(event_.move.var);
    if (evidence.clashing_cell) {
      const Point other = rect_of(*evidence.clashing_cell).centre();
      const Point gap = (other - focus.centre()).unit() * (size_ * 0.4F);
      scene_.line(focus.centre() + gap, other - gap, color, 2).tag("clash");
      scene_.circle(other, size_ * 0.4F).stroke(color, 2).tag("clash");
    }
    draw_focus(scene_, focus, event_.kind);
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const sudoku::Rules& rules_;
  const sudoku::Shape& shape_;
  const Event& event_;
  float size_;  ///< Of a cell.
};

void draw_sudoku_board(Scene& scene, const BoardInput& input) {
  constexpr std::array<LegendEntry, 3> legend{{{"Given", EventKind::start},
                                               {"Guess", EventKind::choose},
                                               {"Forced by propagation", EventKind::forced}}};
  const Rect grid = place_square_with_legend(scene, input.area, legend);
  const auto& rules = *input.search.rules_as<sudoku::Rules>();
  draw_sudoku(scene, grid, rules, input.search.played(), input.search.event(), HeatMap(input.heat));
  const int side = rules.shape().side();
  for (int cell = 0; input.answerable && cell < rules.shape().cells(); ++cell)
    scene.answer_spot(grid.cell(cell / side, cell % side, side, side), {cell, -1},
                      rules.shape().cell_name(cell));
}

}  // namespace

Board sudoku_board() {
  return {.draws = has_rules<sudoku::Rules>,
          .draw = draw_sudoku_board,
          .counts = {"forced", "rejected", "solutions"},
          .draft = sudoku_draft};
}

void draw_sudoku(Scene& scene, Rect area, const sudoku::Rules& rules, std::span<const Event> played,
                 const Event& event, const HeatMap& heat) {
  SudokuPainter(scene, area, rules, event).paint(played, heat);
}

}  // namespace backtrack
