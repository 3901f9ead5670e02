#include <algorithm>
#include <stdexcept>

#include "visualizers/board/problem_view.hpp"
#include "visualizers/problems/coloring/board.hpp"
#include "visualizers/problems/combination_sum/board.hpp"
#include "visualizers/problems/costs/boards.hpp"
#include "visualizers/problems/csp/board.hpp"
#include "visualizers/problems/exact_cover/board.hpp"
#include "visualizers/problems/knapsack/board.hpp"
#include "visualizers/problems/partition/board.hpp"
#include "visualizers/problems/program/board.hpp"
#include "visualizers/problems/queens/board.hpp"
#include "visualizers/problems/sudoku/board.hpp"
#include "visualizers/problems/tiles/board.hpp"

namespace backtrack {

std::span<const ProblemView> boards() {
  static const std::vector<ProblemView> catalog{
      sudoku_board(),    queens_board(),          knapsack_board(),    coloring_board(),
      partition_board(), combination_sum_board(), exact_cover_board(), tiles_board(),
      csp_board(),       assignment_board(),      tour_board(),        program_board(),
  };
  return catalog;
}

const ProblemView& view_for(const Search& search) {
  const std::span<const ProblemView> catalog = boards();
  const auto found =
      std::ranges::find_if(catalog, [&](const ProblemView& board) { return board.draws(search); });
  if (found == catalog.end()) throw std::logic_error("this problem has no board in the catalog");
  return *found;
}

TreeLook tree_look(const Search& search) {
  TreeLook look = view_for(search).tree;
  if (search.traits().is_depth_first) return look;
  look.columns = {};
  look.has_headings = true;
  if (!look.face.empty() && search.traits().cuts_by_best) look.face = "bound";
  return look;
}

bool has_place(const Search& search, int view, Move place) {
  const Theme theme = Theme::of(ThemeKind::light);
  const Typefaces fonts;
  Scene scene(theme, fonts);
  draw_board(scene, {.search = search, .area = {0, 0, 2000, 2000}, .view = view, .asking = true});
  return std::ranges::any_of(scene.hotspots(), [&](const Hotspot& spot) {
    return spot.action == Hotspot::Action::pick && spot.move == place;
  });
}

void draw_board(Scene& scene, BoardInput input, Move selection) {
  const Ending* ending = input.search.narrator().ending();
  input.answerable = input.answerable || input.asking || ending != nullptr;
  view_for(input.search).draw(scene, input);
  const auto names = [](Move mark, Move place) {
    if (mark.var < 0) return place.var < 0 && mark.value >= 0 && mark.value == place.value;
    return mark.var == place.var &&
           (mark.value < 0 || place.value < 0 || mark.value == place.value);
  };
  const Theme& theme = scene.theme();
  for (const Hotspot& spot : scene.hotspots()) {
    if (spot.action != Hotspot::Action::pick) continue;
    const Rect area = spot.area.inset(std::min(3.F, spot.area.w * 0.06F));
    if (ending &&
        std::ranges::any_of(ending->marks, [&](Move mark) { return names(mark, spot.move); }))
      scene.box(area, 4).stroke(theme.prune.strong, 2).dashed(5);
    if (selection.var >= 0 && names(selection, spot.move))
      scene.box(area, 4).stroke(theme.accent.strong, 3);
  }
}

}  // namespace backtrack
