// The matrix of costs, with the entries that are chosen and those that make up the bound.
#include "core/problems/assignment/assignment.hpp"
#include "core/problems/assignment/rules.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/costs/view.hpp"

namespace backtrack::assignment {
namespace {

void draw(Scene& scene, const BoardInput& input) {
  const Explanation why = why_at_node(input);
  const auto& rules = rules_at(why, *input.search.rules_as<Rules>());
  costs::MatrixMarks marks{
      .matrix = rules.matrix(), .bound = breakdown_of(rules), .kind = why.event.kind};
  for (int row = 0; row < rules.decided(); ++row)
    marks.chosen.push_back({row, rules.picked()[row]});
  for (const Move move : input.search.state().solution_moves())
    marks.best.push_back({move.var, move.value});
  if (const Move move = why.event.move; move.var >= 0 && move.value >= 0)
    marks.focus = {move.var, move.value};
  marks.is_open = [&](costs::Edge edge) {
    return edge.from >= rules.decided() && !rules.is_taken(edge.to);
  };

  const Rect area = draw_bound(scene, input.area, rules, marks, why);
  if (area.h == 0) return;
  const Rect grid = place_cost_grid(scene, area, rules.matrix());
  draw_costs(scene, grid, marks);
  const HeatMap heat(input.heat);
  const int size = rules.size();
  for (int site = 0; site < size * size && size <= 40; ++site) {
    const Move move{site / size, site % size};
    const Rect cell = grid.cell(move.var, move.value, size, size);
    heat.draw(scene, site, cell);
    if (input.answerable) scene.answer_spot(cell, move, input.search.state().move_name(move));
  }
}

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const costs::Matrix& matrix = search.rules_as<Rules>()->matrix();
  costs::Cost total = 0;
  for (const Event& event : played) total += matrix.at(event.move.var, event.move.value);
  draw_objective(scene, area.take_top(18), "cost " + matrix.text(total));
  scene.box(area.fitted(), 3).fill(scene.theme().well);
  for (const Event& event : played)
    scene.box(area.fitted().cell(event.move.var, event.move.value, matrix.size, matrix.size), 2)
        .fill(scene.theme().guess.strong);
}

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  return costs::matrix_draft(shared_data<Jobs>(instance)->prices);
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Jobs>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"best", "cuts", "expanded"},
          .tree = {.pills = true, .legend = "cost so far", .is_primary = true},
          .thumbnails = {draw_thumbnail, [](const Search&) { return 84.F; }}};
}

}  // namespace backtrack::assignment
