// Written against version 1.1.0, and never to be adapted to a later change: if this file stops
// compiling or passing, the change has broken other people's programs.
//
// The ninth problem's board.
#include <gtest/gtest.h>

#include "core/problems/catalog.hpp"
#include "tests/released/core/latin.hpp"
#include "visualizers/boards/parts.hpp"

namespace backtrack::latin {
namespace {

void draw_square(Scene& scene, const BoardInput& input) {
  const Rules& rules = *input.search.rules_as<Rules>();
  const Event& event = input.search.event();
  const Theme& theme = scene.theme();
  const int side = rules.side();
  const float size = caption_size(input.area);
  Rect area = input.area;

  const Window window = Window::around(0, rules.memory().symbols, 6);
  const Shelf shelf(area.take_top(size * 2), window.count, 1, size * 2);
  for (int symbol = window.first; window.holds(symbol); ++symbol)
    scene.pill(shelf.cell(symbol - window.first).inset(2)).toned(theme.series(symbol));

  constexpr std::array<LegendEntry, 2> legend{
      {{"Guess", EventKind::choose}, {"Forced", EventKind::forced}}};
  const Rect grid = place_square_with_legend(scene, area, legend);
  const auto rect_of = [&](int cell) { return grid.cell(cell / side, cell % side, side, side); };
  scene.box(grid, 4).fill(theme.card).stroke(theme.rule, 2);
  const HeatMap heat(input.heat);
  for (int row = 0; row < side; ++row) heat.draw(scene, row, grid.cell(row, 0, side, 1));
  for (const Event& played : input.search.played()) {
    const Rect cell = rect_of(played.move.var);
    scene
        .label(cell, letter(played.move.value),
               {size, theme.tone(played.kind).strong, Font::bold, Align::centre})
        .tag("symbol", played.move.var);
    if (played.kind == EventKind::forced) draw_forced_flag(scene, cell, played.move.var);
  }
  for (const Event& tried : input.tried)
    scene.cross(rect_of(tried.move.var).centre(), 5, theme.faint);
  if (event.move.var >= 0) draw_focus(scene, rect_of(event.move.var), event.kind);
  for (int cell = 0; input.answerable && cell < side * side; ++cell)
    scene.answer_spot(rect_of(cell), {cell, -1}, variable(rules, cell).name);
}

// Without designators, so that the order of the members is held too.
Board latin_board() {
  return {has_rules<Rules>, draw_square, {"forced", "looks"}, {true, "symbol"}, {}, {}, ""};
}

class NinthBoard : public testing::Test {
 protected:
  Theme theme = Theme::of(ThemeKind::light);
  Typefaces fonts;
  Scene scene{theme, fonts};
  Rect area{0, 0, 600, 400};
};

TEST_F(NinthBoard, DrawsEachSymbolInItsCell) {
  const auto search = search_for({"3"}, {{"find", "first"}});
  search->advance(no_limit);
  const Board board = latin_board();
  ASSERT_TRUE(board.draws(*search));
  const std::vector<Step> heat{1, 2, 3};
  board.draw(scene, BoardInput{*search, area, {}, heat, 0, std::nullopt, true});

  std::string read_off(9, '.');
  for (const Shape& shape : scene.shapes()) {
    if (shape.kind == Shape::Kind::text && shape.text.size() == 1)
      read_off.at(scene.hotspot_at(shape.a)->move.var) = shape.text.front();
  }
  EXPECT_EQ(read_off, "ABCBCACAB");
  EXPECT_EQ(scene.hotspots().size(), 3 + 9);
  EXPECT_EQ(tween(scene.shapes(), scene.shapes(), 1).size(), scene.shapes().size());
}

TEST_F(NinthBoard, StandsBesideTheReleasedOnes) {
  const Problem& queens = require_problem("queens");
  const auto search = read_first(queens, {"4"}).instance->start(Settings(queens.options));
  EXPECT_FALSE(latin_board().draws(*search));
  EXPECT_TRUE(board_for(*search).draws(*search));

  Timeline timeline(*search);
  timeline.wait();
  TreeIndex index(timeline);
  search->advance(3);
  const std::vector<Event> tried = tried_at(outline_of(index, *search, {}, {}));
  EXPECT_EQ(tried.size(), 2);
  draw_board(scene, {.search = *search, .area = area, .tried = tried, .answerable = true}, {1, 2});
  EXPECT_EQ(std::ranges::count(scene.hotspots(), Hotspot::Action::pick, &Hotspot::action), 16);
}

}  // namespace
}  // namespace backtrack::latin
