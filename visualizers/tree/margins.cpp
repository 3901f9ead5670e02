#include "visualizers/tree/margins.hpp"

#include <utility>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The name of an item that the path has taken stands out, and so does that of the current row.
TextStyle style_of_level(const Theme& theme, const TreePlan& plan, const Search& search, int row) {
  const bool on_path = row <= search.depth();
  const bool taken = on_path && search.node_at(row).move.value != 0;
  const bool is_bold = taken || row == plan.outline.nodes[plan.outline.current].row;
  return plan.style(taken     ? theme.guess.strong
                    : on_path ? theme.muted
                              : theme.ink,
                    is_bold ? Font::bold : Font::regular, Align::left);
}

}  // namespace

void draw_levels_column(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  if (plan.levels.w == 0) return;
  const Theme& theme = scene.theme();
  const Search& search = input.search;
  for (const auto& [row, slot] : plan.slots) {
    const Rect line{plan.levels.x, plan.y_of(slot) - 9, plan.levels.w, 18};
    const TreeLevel level = row == 0 ? TreeLevel{} : input.look.level(search, row);
    if ((row > 0 && level.var < 0) || !plan.levels.encloses(line)) continue;

    // The root decides nothing, so its row names the columns.
    Rect rest = line.inset(0.5F, 0);
    rest.take_right(5);
    for (std::size_t i = plan.level_columns.size(); i-- > 0;) {
      scene.inscribe(rest.take_right(plan.level_columns[i]),
                     row == 0 ? input.look.columns[i] : level.figures[i],
                     {row == 0 ? least_text : plan.text, theme.muted, Font::regular, Align::right});
    }
    scene.reserve(line.inset(4, 0));
    if (row == 0) continue;

    scene.label(rest, level.name, style_of_level(theme, plan, search, row));
    scene.answer_spot(line.inset(0, -4), {level.var, -1}, level.name);
  }
}

void draw_row_gaps(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  for (int previous = -1; const auto& [row, slot] : plan.slots) {
    const int hidden = row - std::exchange(previous, row) - 1;
    if (hidden == 0) continue;
    const float x = plan.levels.w > 0 ? plan.levels.x + 0.5F : plan.labels_x();
    const std::string text = "⋮ " + count_of(hidden, "level");
    const TextStyle look = plan.style(scene.theme().muted, Font::regular, Align::left);
    // Beside a path, it keeps clear of the label of the edge below.
    const float y = plan.y_of(slot - 1) - (plan.path_labels.empty() ? 0.F : 6.F);
    scene.note({std::min(x, input.area.right() - scene.width(text, look) - 1), y}, text, look,
               input.area);
  }
}

}  // namespace backtrack
