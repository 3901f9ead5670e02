#include "visualizers/charts/saving_bars.hpp"

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

struct SavingBar {
  double length = 0;
  std::string number;
};

SavingBar bar_of(const RunSummary& run, bool counts_tried) {
  if (!counts_tried) return {run.size(), nodes_text(run)};
  return {static_cast<double>(run.counts.tried()), with_commas(run.counts.tried()) + " tried"};
}

std::string tip_of(const Saving& saving) {
  if (saving.unit == "tried")
    return "Both visit the same nodes. Tried also counts the candidates that a search rejects.";
  return fmt::format("This search has {} nodes {}{}{}. U shows what each heuristic saves.",
                     saving.ratio, saving.than, saving.cost.empty() ? "" : ", but is ",
                     saving.cost);
}

}  // namespace

void draw_saving_bars(Scene& scene, Rect area, const SavingBars& bars) {
  const Theme& theme = scene.theme();
  const Saving saving =
      bars.is_comparable ? saving_of(bars.own.summary, bars.baseline.summary) : Saving{};
  const bool counts_tried = saving.unit == "tried";
  const SavingBar own = bar_of(bars.own.summary, counts_tried);
  const SavingBar baseline = bar_of(bars.baseline.summary, counts_tried);
  const std::string before =
      bars.before ? "before: " + bar_of(*bars.before, counts_tried).number : "";
  if (saving.way == Saving::Way::fewer || saving.way == Saving::Way::more)
    scene.hotspot({area, tip_of(saving)});

  const TextStyle name{least_text, theme.muted};
  const TextStyle number{least_text, theme.ink, Font::medium};
  const TextStyle verdict{15, color_of(theme, saving), Font::bold};
  const auto width = [&](std::string_view text, const TextStyle& style) {
    return scene.width(text, style) + 7;
  };
  Rect names = area.take_left(
      std::min(area.w / 3, std::max(width(bars.own.name, name), width(bars.baseline.name, name))));
  // Without the dot, "7" and "7,257× fewer" read as one number.
  const std::string_view dot = saving.ratio.empty() ? "" : "·";
  const float own_width =
      width(own.number, number) + width(dot, name) + width(saving.ratio, verdict);
  Rect numbers = area.take_right(std::min(
      std::max(own_width, width(baseline.number, number) + width(before, name)), area.w - 30));
  area.take_right(6);

  const double scale = area.w / std::max({own.length, baseline.length, 1.0});
  const auto bar = [&](Rect lane, double length, Color color) {
    scene.box({lane.x, lane.centre().y - 7, std::max(2.F, real(length * scale)), 14}, 2)
        .fill(color);
  };
  const float row = area.h / 2;
  const Rect own_lane = area.take_top(row);
  scene.label(names.take_top(row), bars.own.name, name);
  bar(own_lane, own.length, mix(theme.card, theme.guess.strong, 0.4F));
  bar(own_lane, static_cast<double>(counts_tried ? bars.now.tried() : bars.now.nodes()),
      theme.guess.strong);
  Rect figures = numbers.take_top(row);
  // The count has the run's own nodes too, so here they give way to the ratio.
  if (own_width <= figures.w + 0.5F) {
    scene.label(figures.take_left(width(own.number, number)), own.number, number);
    scene.label(figures.take_left(width(dot, name)), dot, name);
  }
  scene.inscribe(figures, saving.ratio, verdict);

  scene.label(names, bars.baseline.name, name);
  bar(area, baseline.length, mix(theme.card, theme.muted, 0.5F));
  scene.inscribe(numbers.take_left(width(baseline.number, number)), baseline.number, number);
  scene.inscribe(numbers, before, {least_text, theme.accent.strong});
}

}  // namespace backtrack
