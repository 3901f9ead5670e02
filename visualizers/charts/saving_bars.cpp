#include "visualizers/charts/saving_bars.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

void draw_saving_bars(Scene& scene, Rect area, const SavingBars& bars) {
  const Theme& theme = scene.theme();
  const auto& [own, baseline, node, is_comparable] = bars;
  const Saving saving = is_comparable ? saving_of(own.summary, baseline.summary) : Saving{};
  const std::string ratio = saving.ratio + (saving.unit == "tried" ? " tried" : "");
  const std::string own_nodes = nodes_text(own.summary);
  const std::string their_nodes = nodes_text(baseline.summary);
  if (!saving.ratio.empty()) {
    scene.hotspot(
        {area, fmt::format("This search has {} {} {}{}{}. U shows what each heuristic saves.",
                           saving.ratio, saving.unit, saving.than,
                           saving.cost.empty() ? "" : ", but is ", saving.cost)});
  }

  const TextStyle name{least_text, theme.muted};
  const TextStyle number{least_text, theme.ink, Font::medium};
  const TextStyle verdict{15, color_of(theme, saving), Font::bold};
  Rect names = area.take_left(std::min(
      area.w / 3, std::max(scene.width(own.name, name), scene.width(baseline.name, name)) + 8));
  const float ratio_width = scene.width(ratio, verdict) + 8;
  const float wanted =
      std::max(scene.width(own_nodes, number) + ratio_width, scene.width(their_nodes, number));
  Rect numbers = area.take_right(std::min(wanted + 7, area.w - 30));
  numbers.take_left(6);
  area.w = std::min(area.w, 420.F);
  numbers.x = area.right() + 6;

  const double scale = area.w / std::max({own.summary.size(), baseline.summary.size(), 1.0});
  const auto bar = [&](Rect lane, double nodes, Color color) {
    scene.box({lane.x, lane.centre().y - 7, std::max(2.F, real(nodes * scale)), 14}, 2).fill(color);
  };
  const float row = area.h / 2;
  const Rect own_lane = area.take_top(row);
  scene.label(names.take_top(row), own.name, name);
  bar(own_lane, own.summary.size(), mix(theme.card, theme.guess.strong, 0.4F));
  bar(own_lane, static_cast<double>(node), theme.guess.strong);
  Rect figures = numbers.take_top(row);
  // The count above the bars has the run's own nodes too, so they give way to the ratio.
  if (scene.width(own_nodes, number) + ratio_width <= figures.w)
    scene.label(figures.take_left(scene.width(own_nodes, number) + 7), own_nodes, number);
  scene.inscribe(figures, ratio, verdict);

  scene.label(names, baseline.name, name);
  bar(area, baseline.summary.size(), mix(theme.card, theme.muted, 0.5F));
  scene.inscribe(numbers, their_nodes, number);
}

}  // namespace backtrack
