#include "visualizers/boards/exact_cover/board.hpp"

#include "visualizers/boards/exact_cover/views.hpp"
#include "visualizers/boards/queens_board.hpp"
#include "visualizers/boards/sudoku_board.hpp"

namespace backtrack {
namespace {

using exact_cover::Matrix;

template <class Data>
const exact_cover::OriginOf<Data>* origin_as(const Matrix& matrix) {
  return dynamic_cast<const exact_cover::OriginOf<Data>*>(matrix.origin.get());
}

/// Plays the chosen options on the puzzle that they stand for, and has its own board draw that.
template <class Rules, class Data>
void draw_origin(Scene& scene, Rect area, const exact_cover::OriginOf<Data>& origin,
                 const Search& search, auto draw) {
  Rules rules(origin.data, {});
  std::vector<Event> played = search.played();
  for (Event& event : played) {
    event.move = origin.moves[event.move.value];
    rules.play(event.move);
  }
  Event event = search.event();
  event.move = event.move.value >= 0 ? origin.moves[event.move.value] : Move{};
  if (event.kind == EventKind::cut) event = {};  // The item that ran out has no place on the board.
  draw(scene, area.fitted(), rules, played, event, HeatMap({}));
}

void draw_tiling(Scene& scene, Rect area, const Matrix& matrix, const exact_cover::Tiling& tiling,
                 const BoardInput& input) {
  const Theme& theme = scene.theme();
  const Event& event = input.search.event();
  const Rect board = area.fitted(real(tiling.columns) / real(tiling.rows));
  const auto rect_of = [&](int item) {
    const int cell = tiling.cell_of[item];
    return board.cell(cell / tiling.columns, cell % tiling.columns, tiling.rows, tiling.columns);
  };
  const HeatMap heat(input.heat);
  for (int item = 0; item < matrix.item_count(); ++item) {
    if (tiling.cell_of[item] < 0) continue;
    scene.box(rect_of(item).inset(0.5F)).fill(theme.well);
    heat.draw(scene, item, rect_of(item));
  }
  for (const Event& placed : heat.on() ? std::vector<Event>() : input.search.played()) {
    const auto items = matrix.option(placed.move.value);
    const int piece = *std::ranges::find(items, -1, [&](int item) { return tiling.cell_of[item]; });
    for (const int item : items) {
      if (item == piece) continue;
      const Rect cell = rect_of(item);
      scene.box(cell)
          .fill(theme.series(piece).soft)
          .tag("square", Step{item} * matrix.item_count() + piece);
      scene.label(cell, matrix.items[piece],
                  {cell.h * 0.5F, theme.ink, Font::medium, Align::centre});
      // A piece is outlined wherever it does not go on.
      const auto continues = [&](Point offset) {
        return std::ranges::any_of(items, [&](int other) {
          return other != piece && rect_of(other).contains(cell.centre() + offset * cell.w);
        });
      };
      if (!continues({0, -1})) scene.line(cell.at(0, 0), cell.at(1, 0), theme.ink, 1.5F);
      if (!continues({0, 1})) scene.line(cell.at(0, 1), cell.at(1, 1), theme.ink, 1.5F);
      if (!continues({-1, 0})) scene.line(cell.at(0, 0), cell.at(0, 1), theme.ink, 1.5F);
      if (!continues({1, 0})) scene.line(cell.at(1, 0), cell.at(1, 1), theme.ink, 1.5F);
    }
  }
  const bool solved = event.kind == EventKind::solution;
  scene.box(board).stroke(solved ? theme.solution.strong : theme.muted, solved ? 4 : 1);
  if (event.move.var >= 0 && tiling.cell_of[event.move.var] >= 0) {
    const Rect cell = rect_of(event.move.var);
    if (event.kind == EventKind::cut)
      scene.cross(cell.centre(), cell.w * 0.22F, theme.prune.strong);
    draw_focus(scene, cell, event.kind);
  }
}

/// Draws the real board, if there is one, and leaves the rest of `area` for the matrix.
void draw_real_board(Scene& scene, Rect& area, const Matrix& matrix, const BoardInput& input) {
  if (!matrix.origin && !matrix.tiling) return;
  const float ratio = matrix.tiling ? real(matrix.tiling->columns) / real(matrix.tiling->rows) : 1;
  const bool beside = area.w > area.h * ratio * 1.25F;
  const Rect place = beside ? area.take_left(std::min(area.w * 0.46F, area.h * ratio))
                            : area.take_top(std::min(area.h * 0.48F, area.w / ratio));
  beside ? area.take_left(12) : area.take_top(10);
  if (matrix.tiling) {
    draw_tiling(scene, place, matrix, *matrix.tiling, input);
  } else if (const auto* puzzle = origin_as<sudoku::Puzzle>(matrix)) {
    draw_origin<sudoku::Rules>(scene, place, *puzzle, input.search, draw_sudoku);
  } else if (const auto* board = origin_as<queens::Board>(matrix)) {
    draw_origin<queens::Rules>(scene, place, *board, input.search, draw_queens);
  }
}

void draw(Scene& scene, const BoardInput& input) {
  const LinkState state(input);
  Rect area = input.area;
  draw_real_board(scene, area, state.matrix, input);
  if (input.view == 0) {
    draw_matrix(scene, area, state, HeatMap(input.heat));
  } else {
    draw_mesh(scene, area, state);
  }
}

}  // namespace

Board exact_cover_board() {
  return {.draws = has_rules<exact_cover::Rules>,
          .draw = draw,
          .counts = {"cuts", "solutions", "updates"},
          .views = {"Matrix", "Links"},
          .grains = {"By cover", "By link"}};
}

}  // namespace backtrack
