#include "core/problems/assignment/rules.hpp"
#include "visualizers/board/draft.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/costs/boards.hpp"
#include "visualizers/problems/costs/painter.hpp"

namespace backtrack {
namespace {

void draw_assignment(Scene& scene, const BoardInput& input) {
  const Explanation why = input.why();
  const auto& rules = rules_at(why, *input.search.rules_as<assignment::Rules>());
  CostSight sight{.matrix = rules.matrix(), .bound = breakdown_of(rules), .kind = why.event.kind};
  for (int row = 0; row < rules.decided(); ++row)
    sight.standing.push_back({row, rules.picked()[row]});
  for (const Move move : input.search.state().solution_moves())
    sight.best.push_back({move.var, move.value});
  if (const Move move = why.event.move; move.var >= 0 && move.value >= 0)
    sight.focus = {move.var, move.value};
  sight.is_open = [&](costs::Edge edge) {
    return edge.from >= rules.decided() && !rules.is_taken(edge.to);
  };

  const Rect area = draw_sum_and_key(scene, input, sight, "chosen");
  if (area.h == 0) return;
  const Rect grid = place_cost_grid(scene, area, rules.matrix());
  draw_costs(scene, grid, sight);
  const HeatMap heat(input.heat);
  const int size = rules.size();
  for (int site = 0; site < size * size && size <= 40; ++site) {
    const Move move{site / size, site % size};
    const Rect cell = grid.cell(move.var, move.value, size, size);
    heat.draw(scene, site, cell);
    if (input.answerable) scene.answer_spot(cell, move, input.search.state().move_name(move));
  }
}

void assignment_thumbnail(Scene& scene, Rect area, const Search& search,
                          std::span<const Event> played) {
  const costs::Matrix& matrix = search.rules_as<assignment::Rules>()->matrix();
  costs::Cost total = 0;
  for (const Event& event : played) total += matrix.at(event.move.var, event.move.value);
  scene.inscribe(area.take_top(18), "cost " + matrix.text(total),
                 {least_text, scene.theme().solution.strong, Font::bold, Align::centre});
  scene.box(area.fitted(), 3).fill(scene.theme().well);
  for (const Event& event : played)
    scene.box(area.fitted().cell(event.move.var, event.move.value, matrix.size, matrix.size), 2)
        .fill(scene.theme().guess.strong);
}

}  // namespace

ProblemView assignment_board() {
  return {.draws = has_rules<assignment::Rules>,
          .draw = draw_assignment,
          .counts = {"best", "cuts", "expanded"},
          .tree = {.pills = true, .is_primary = true, .has_headings = true},
          .draft = cost_draft,
          .thumbnails = {assignment_thumbnail, [](const Search&) { return 84.F; }}};
}

}  // namespace backtrack
