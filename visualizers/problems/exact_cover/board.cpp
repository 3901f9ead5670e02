// Picks the picture: the tiling, Sudoku or chessboard if the matrix stands for one, the matrix, or
// its links.
#include <fmt/format.h>

#include "core/problems/exact_cover/names.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

/// The picture of a matrix that stands for no puzzle is the matrix.
enum class View : std::uint8_t { picture, links, matrix };

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const Matrix& matrix = search.rules_as<Rules>()->matrix();
  if (matrix.tiling) {
    draw_plain_tiling(scene, area, matrix, played);
  } else if (matrix.origin) {
    draw_plain_origin(scene, area, matrix, played);
  } else {
    draw_moves(scene, area, search, played);
  }
}

/// Draws a puzzle's board beside its matrix or links, if there is room, and leaves them the rest.
void draw_puzzle_beside(Scene& scene, Rect& area, const Search& search) {
  const Matrix& matrix = search.rules_as<Rules>()->matrix();
  if (matrix.origin && area.w > 520) {
    draw_thumbnail(scene, area.take_left(area.w * 0.36F).inset(4), search, search.played());
  } else if (matrix.tiling && area.h > 420) {
    const float height = area.w * real(matrix.tiling->rows) / real(matrix.tiling->columns);
    draw_thumbnail(scene, area.take_top(std::min(area.h * 0.28F, height)).inset(4), search,
                   search.played());
  }
}

void draw(Scene& scene, const BoardInput& input) {
  const LinkState state(input);
  // A puzzle that is given in full has no matrix to show.
  const auto view = state.matrix.option_count() > 0 ? static_cast<View>(input.view) : View::picture;
  Rect area = input.area;
  // A single cover or link cannot be seen on a puzzle's board.
  if (view == View::picture && is_puzzle(state.matrix) && !input.detail) {
    draw_board_heading(scene, area, state.branching.heading(),
                       state.branching.tone(scene.theme()).strong);
    (state.matrix.tiling ? draw_tiling : draw_origin)(scene, area, input, state.branching);
    return;
  }
  draw_puzzle_beside(scene, area, input.search);
  view == View::links ? draw_mesh(scene, area, state)
                      : draw_matrix(scene, area, state, HeatMap(input.heat));
}

bool offers(const Search& search, int view) {
  return static_cast<View>(view) != View::matrix || is_puzzle(search.rules_as<Rules>()->matrix());
}

std::string locals(const Search& search, int /*depth*/, Move move) {
  const Matrix& matrix = search.rules_as<Rules>()->matrix();
  const std::string option = option_in_words(matrix, move.value);
  return is_puzzle(matrix) ? option
                           : fmt::format("item = {}, option = {}", matrix.items[move.var], option);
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
          .solution_in_words = moves_of_solution,
          .views = {"Picture", "Links", "Matrix"},
          .offers = offers,
          .grains = {"By cover", "By link"}};
}

}  // namespace backtrack::exact_cover
