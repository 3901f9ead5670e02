#include "visualizers/tree/margins.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// The current node and its ancestors. Each has a label or figures on its right.
std::vector<int> labelled_nodes(const TreePlan& plan) {
  std::vector<int> nodes;
  for (int i = plan.outline.current; i >= 0 && !plan.is_worksheet();
       i = plan.outline.nodes[i].parent) {
    if (plan.outline.nodes[i].id >= 0) nodes.push_back(i);
  }
  return nodes;
}

void draw_tree_heading(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  const Theme& theme = scene.theme();
  Rect heading = plan.heading;
  const auto columns = plan.table.w > 0 ? input.look.columns : std::span<const std::string_view>();
  Rect names = heading.take_right(plan.table.w);
  for (const std::string_view name : columns)
    scene.inscribe(names.take_left(plan.table.w / real(columns.size())), name,
                   {least_text, theme.muted, Font::regular, Align::right});
  std::string legend(input.look.legend);
  if (plan.cameras.used.detail == TreeDetail::figures && columns.empty() &&
      !input.look.columns.empty()) {
    for (const std::string_view name : input.look.columns)
      legend += fmt::format("   {}: {}", name.front(), name);
  } else if (!input.look.face.empty() &&
             (plan.cameras.used.detail != TreeDetail::figures || input.look.columns.empty())) {
    legend += fmt::format("   in a node: its {}", input.look.face);
  }
  if (scene.inscribe(heading, legend, {least_text, theme.muted}).text.empty())
    scene.inscribe(heading, input.look.legend, {least_text, theme.muted});
}

void draw_level_names(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  const Theme& theme = scene.theme();
  if (plan.levels.w == 0) return;
  const Search& search = input.search;
  for (const auto& [row, slot] : plan.slots) {
    const TreeLevel level = row == 0 ? TreeLevel{} : input.look.level(search, row);
    const Rect line{plan.levels.x, plan.y_of(slot) - 9, plan.levels.w, 18};
    if (level.var < 0 || !plan.levels.encloses(line)) continue;
    const bool on_path = row <= search.depth();
    const bool taken = on_path && search.node_at(row).move.value != 0;
    const TextStyle name = plan.style(
        taken     ? theme.guess.strong
        : on_path ? theme.muted
                  : theme.ink,
        taken || row == plan.outline.nodes[plan.outline.current].row ? Font::bold : Font::regular,
        Align::left);
    const std::string text = scene.fonts().shortened(level.name, name.font, name.size, 120);
    const TextStyle figures = plan.style(theme.muted, Font::regular, Align::right);
    const bool stacked = plan.shows_level_figures && plan.stacks_level_figures;
    // Half a point in, so that rounding cannot put a name outside the area.
    const Point start = line.at(0, 0.5F) + Point{0.5F, 0};
    scene.note(start - Point{0, stacked ? plan.text * 0.55F : 0}, text, name, input.area);
    if (stacked)
      scene.note(start + Point{0, plan.text * 0.62F}, level.figures,
                 plan.style(theme.muted, Font::regular, Align::left), input.area);
    if (plan.shows_level_figures && !stacked)
      scene.note(line.at(1, 0.5F) - Point{4, 0}, level.figures, figures, input.area);
    scene.answer_spot(line.inset(0, -4), {level.var, -1}, level.name);
  }
}

void draw_path_labels(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  const Theme& theme = scene.theme();
  const float x = plan.labels_x();
  for (const auto& [i, text, forced] : plan.path_labels) {
    const Point at{x, plan.place(i).y};
    const TextStyle words = plan.style(
        plan.is_current(i) ? plan.tone_of(plan.outline.nodes[i]).strong : theme.guess.strong,
        Font::medium, Align::left);
    std::string shown =
        scene.fonts().shortened(text, words.font, words.size, input.area.right() - x);
    // A long move is a list, such as a pentomino's cells. Cut it between items, or it would
    // mislead.
    if (shown != text &&
        (std::ranges::count(shown, ' ') > 2 || shown.find_first_of(",=") != std::string::npos))
      shown = shown.substr(0, shown.rfind(' ')) + " …";
    scene.note(at, shown, words, input.area).tag("words", plan.outline.nodes[i].id);
    scene
        .note(at + Point{scene.width(shown, words) + 8, 0}, forced,
              plan.style(theme.forced.strong, Font::medium, Align::left), input.area)
        .tag("forced", plan.outline.nodes[i].id);
  }
  const Event& event = input.search.event();
  if (event.kind != EventKind::forced || plan.path_labels.empty()) return;
  scene
      .note({x, plan.place(plan.outline.tip).y + 21},
            "◤ " + input.search.state().move_name(event.move),
            plan.style(theme.forced.strong, Font::bold, Align::left), input.area)
      .tag("latest forced");
}

void draw_path_figures(Scene& scene, const TreePlan& plan) {
  if (plan.table.w == 0) return;
  for (const int i : labelled_nodes(plan)) {
    const std::vector<std::string>& figures = plan.outline.nodes[i].label.figures;
    for (std::size_t column = 0; column < figures.size(); ++column) {
      const float x = plan.table.x + plan.table.w * real(column + 1) / real(figures.size());
      scene
          .note({x - 0.5F, plan.place(i).y}, figures[column],
                plan.style(plan.tone_of(plan.outline.nodes[i]).strong,
                           plan.is_current(i) ? Font::bold : Font::regular, Align::right),
                plan.table)
          .tag("figure", plan.outline.nodes[i].id * 8 + static_cast<Step>(column));
    }
  }
}

}  // namespace

void draw_leaders(Scene& scene, const TreePlan& plan) {
  if (plan.path_labels.empty() && plan.table.w == 0) return;
  for (const int i : labelled_nodes(plan)) {
    const Point from = plan.place(i);
    const float end = (plan.table.w > 0 ? plan.table.x + 8 : plan.labels_x()) - 4;
    if (end - from.x > 24 && plan.plot.contains(from))
      scene.line(from, {end, from.y}, scene.theme().rule).tag("leader", plan.outline.nodes[i].id);
  }
}

void draw_margins(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  draw_tree_heading(scene, plan, input);
  draw_level_names(scene, plan, input);
  draw_path_labels(scene, plan, input);
  draw_path_figures(scene, plan);
}

void draw_row_gaps(Scene& scene, const TreePlan& plan, const TreeInput& input) {
  for (int previous = -1; const auto& [row, slot] : plan.slots) {
    const int hidden = row - std::exchange(previous, row) - 1;
    if (hidden == 0) continue;
    const float x = plan.levels.w > 0 ? plan.levels.x : plan.labels_x();
    const std::string text = "⋮ " + count_of(hidden, "level");
    const TextStyle look = plan.style(scene.theme().muted, Font::regular, Align::left);
    scene.note({std::min(x, input.area.right() - scene.width(text, look) - 1), plan.y_of(slot - 1)},
               text, look, input.area);
  }
}

void draw_path(Scene& scene, Rect area, const Search& search) {
  const Theme& theme = scene.theme();
  const TextStyle style{least_text, theme.guess.strong, Font::medium};
  const int depth = search.depth();
  const auto guess = [&](int row) {
    return " › " + search.state().move_name(search.node_at(row).move);
  };
  const auto skipping = [](int rows) { return rows > 0 ? fmt::format(" › {} more", rows) : ""; };
  // The last guess gets room first, then the first one, and then the others from the end backwards.
  std::string head = "start";
  std::string tail;
  int first = 1;
  int last = depth;
  const auto fits = [&](const std::string& more) {
    return scene.width(head + skipping(last - first) + more + tail, style) <= area.w;
  };
  for (; last >= first && fits(guess(last)); --last) {
    tail.insert(0, guess(last));
    if (last != depth || last == first) continue;
    --last;
    if (fits(guess(first))) head += guess(first++);
    ++last;
  }
  scene.inscribe(area, head + skipping(last - first + 1) + tail, style);
}

}  // namespace backtrack
