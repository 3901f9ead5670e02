// The matrix or its links, beside the Sudoku, chessboard or tiling that it stands for.
#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/exact_cover/view.hpp"
#include "visualizers/problems/queens/view.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::exact_cover {
namespace {

template <class Data>
const OriginOf<Data>* origin_as(const Matrix& matrix) {
  return dynamic_cast<const OriginOf<Data>*>(matrix.origin.get());
}

/// Turns the chosen options into moves of the original puzzle, and draws that puzzle's own board.
template <class PuzzleRules, class Data>
void draw_origin(Scene& scene, Rect area, const OriginOf<Data>& origin, std::vector<Event> played,
                 Event event, auto draw_puzzle) {
  PuzzleRules rules(origin.data, {});
  for (Event& chosen : played) {
    chosen.move = origin.moves[chosen.move.value];
    rules.play(chosen.move);
  }
  event.move = event.move.value >= 0 ? origin.moves[event.move.value] : Move{};
  if (event.kind == EventKind::cut) event = {};  // The item that ran out has no place on the board.
  draw_puzzle(scene, area.fitted(), rules, played, event);
}

/// Returns false if the matrix does not stand for another puzzle.
bool draw_any_origin(Scene& scene, Rect area, const Matrix& matrix,
                     const std::vector<Event>& played, const Event& event) {
  if (const auto* puzzle = origin_as<sudoku::Puzzle>(matrix))
    draw_origin<sudoku::Rules>(scene, area, *puzzle, played, event, sudoku::draw_sudoku);
  if (const auto* board = origin_as<queens::Board>(matrix))
    draw_origin<queens::Rules>(scene, area, *board, played, event, queens::draw_queens);
  return matrix.origin != nullptr;
}

void draw_piece(Scene& scene, std::span<const Rect> cells, const std::string& name, Color color) {
  const Color ink = scene.theme().ink;
  for (Step index = 0; const Rect cell : cells) {
    scene.box(cell).fill(color).tag(name, index++);
    scene.inscribe(cell, name, {cell.h * 0.5F, ink, Font::medium, Align::centre});
  }
  // Outline each side of a cell beyond which the piece does not go on.
  for (const Rect cell : cells) {
    const std::array corners{cell.at(0, 0), cell.at(1, 0), cell.at(1, 1), cell.at(0, 1),
                             cell.at(0, 0)};
    for (std::size_t side = 0; side < 4; ++side) {
      const Point beyond = corners[side] + corners[side + 1] - cell.centre();
      if (std::ranges::none_of(cells, [&](Rect other) { return other.contains(beyond); })) {
        scene.line(corners[side], corners[side + 1], ink, 1.5F);
      }
    }
  }
}

Rect board_of(const Tiling& tiling, Rect area) {
  return area.fitted(real(tiling.columns) / real(tiling.rows));
}

Rect cell_of(const Tiling& tiling, Rect board, int item) {
  const int cell = tiling.cell_of[item];
  return board.cell(cell / tiling.columns, cell % tiling.columns, tiling.rows, tiling.columns);
}

void draw_pieces(Scene& scene, const Matrix& matrix, const Tiling& tiling, Rect board,
                 std::span<const Event> played, bool filled) {
  for (const Event& placed : played) {
    std::vector<Rect> cells;
    int piece = 0;
    for (const int item : matrix.option(placed.move.value)) {
      if (tiling.cell_of[item] < 0) {
        piece = item;
      } else {
        cells.push_back(cell_of(tiling, board, item));
      }
    }
    draw_piece(scene, cells, matrix.items[piece],
               filled ? scene.theme().series(piece).soft : Color{});
  }
}

void draw_tiling(Scene& scene, Rect area, const Matrix& matrix, const Tiling& tiling,
                 const BoardInput& input) {
  const Theme& theme = scene.theme();
  const Event& event = input.search.event();
  const Rect board = board_of(tiling, area);
  const auto rect_of = [&](int item) { return cell_of(tiling, board, item); };
  const HeatMap heat(input.heat);
  for (int item = 0; item < matrix.item_count(); ++item) {
    if (tiling.cell_of[item] < 0) continue;
    scene.box(rect_of(item).inset(0.5F)).fill(theme.well);
    heat.draw(scene, item, rect_of(item));
    if (input.asking) scene.answer_spot(rect_of(item), {item, -1}, "item " + matrix.items[item]);
  }
  draw_pieces(scene, matrix, tiling, board, input.search.played(), !heat.on());
  const bool solved = event.kind == EventKind::solution;
  scene.box(board).stroke(solved ? theme.solution.strong : theme.muted, solved ? 4 : 1);
  const Explanation why = input.why();
  if (const int item = why.event.move.var; item >= 0 && tiling.cell_of[item] >= 0) {
    const Rect cell = rect_of(item);
    if (why.event.kind == EventKind::cut)
      scene.cross(cell.centre(), cell.w * 0.22F, theme.prune.strong);
    draw_focus(scene, cell, why.event.kind);
  }
}

/// Draws the puzzle or the tiling, and leaves the rest of `area` for the matrix.
void draw_real_board(Scene& scene, Rect& area, const Matrix& matrix, const BoardInput& input) {
  const float ratio = matrix.tiling ? real(matrix.tiling->columns) / real(matrix.tiling->rows) : 1;
  const bool beside = area.w > area.h * ratio * 1.25F;
  const Rect place = beside ? area.take_left(std::min(area.w * 0.46F, area.h * ratio))
                            : area.take_top(std::min(area.h * 0.62F, area.w / ratio));
  beside ? area.take_left(12) : area.take_top(10);
  if (matrix.tiling) {
    draw_tiling(scene, place, matrix, *matrix.tiling, input);
  } else {
    draw_any_origin(scene, place, matrix, input.search.played(), input.search.event());
  }
}

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const Matrix& matrix = search.rules_as<Rules>()->matrix();
  if (matrix.tiling) {
    draw_pieces(scene, matrix, *matrix.tiling, board_of(*matrix.tiling, area), played, true);
  } else if (!draw_any_origin(scene, area, matrix, {played.begin(), played.end()}, {})) {
    draw_moves(scene, area, search, played);
  }
}

void draw(Scene& scene, const BoardInput& input) {
  const LinkState state(input);
  Rect area = input.area;
  // Such a matrix is too large to label its columns, so a line below names the current item.
  if (state.matrix.origin || state.matrix.tiling) {
    const Explanation& why = state.why;
    const int item = why.event.move.var;
    const Rect line = area.take_bottom(22);
    if (item >= 0) {
      scene.inscribe(line,
                     fmt::format("item {}: {} left", state.matrix.items[item],
                                 count_of(rules_at(why, state.rules).links().size(item), "option")),
                     {15, tone_of(scene.theme(), why).strong, Font::bold, Align::centre});
    }
    draw_real_board(scene, area, state.matrix, input);
  }
  if (input.view == 0) {
    draw_matrix(scene, area, state, HeatMap(input.heat));
  } else {
    draw_mesh(scene, area, state);
  }
}

std::string locals(const Search& search, int /*depth*/, Move move) {
  return fmt::format("item = {}, option = {}", search.state().variable(move.var).name, move.value);
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Matrix>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"cuts", "solutions", "updates"},
          .locals = locals,
          .thumbnails = {draw_thumbnail, [](const Search&) { return 146.F; }},
          .views = {"Matrix", "Links"},
          .grains = {"By cover", "By link"}};
}

}  // namespace backtrack::exact_cover
