#include "visualizers/story/counts_view.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

struct Figure {
  std::string name;
  std::string now;
  std::string total;
  std::string tip;
};

std::vector<Figure> all_figures(const CountsInput& input) {
  const std::string_view of_what = input.complete ? "in the whole run" : "searched so far";
  std::vector<Figure> figures;
  const auto add = [&](std::string_view name, Step now, Step total, std::string_view meaning) {
    figures.push_back(
        {std::string(name), abbreviated(static_cast<double>(now)),
         abbreviated(static_cast<double>(total)) + (input.complete ? "" : "+"),
         fmt::format("{}: {}.\n{} by this step, {} {}.", capitalised(std::string(name)), meaning,
                     with_commas(now), with_commas(total), of_what)});
  };
  for (const CountField& field : count_fields) {
    add(field.name, field.of(input.now.counts()), field.of(input.end.counts()), field.meaning);
  }
  const std::vector<Measure> totals = input.end.measures();
  const std::vector<Measure> measures = input.now.measures();
  for (std::size_t i = 0; i < measures.size(); ++i) {
    add(measures[i].name, measures[i].value, totals[i].value, measures[i].meaning);
  }
  if (std::ranges::count(input.preferred, "best") > 0) {
    const std::string now = input.now.answer().best.value_or("–");
    const std::string total = input.end.answer().best.value_or("–");
    figures.push_back({"best", now, total,
                       fmt::format("Best: the value of the best solution.\n{} by this step, {} {}.",
                                   now, total, of_what)});
  }
  return figures;
}

Color color_of(const Theme& theme, std::string_view name) {
  if (name == "guesses") return theme.guess.strong;
  if (name == "forced") return theme.forced.strong;
  if (name == "rejected" || name == "cuts") return theme.prune.strong;
  if (name == "solutions" || name == "best") return theme.solution.strong;
  return theme.ink;
}

}  // namespace

void draw_counts(Scene& scene, Rect area, const CountsInput& input) {
  const Theme& theme = scene.theme();
  std::vector<Figure> figures = all_figures(input);
  std::ranges::stable_partition(figures, [&](const Figure& figure) {
    return figure.name == "nodes" || figure.name == "tried" ||
           std::ranges::count(input.preferred, figure.name) > 0;
  });
  const std::size_t wanted = 2 + input.preferred.size();
  figures.resize(std::clamp(static_cast<std::size_t>(area.w / 140), wanted, figures.size()));

  const float column = area.w / real(figures.size());
  const float size = std::clamp(column * 0.26F, 19.F, 26.F);
  // Totals move under the counts for all columns at once, and stay there for the whole run.
  const bool beside = std::ranges::all_of(figures, [&](const Figure& figure) {
    return scene.fonts().width(figure.total, Font::bold, size + 13) + 20 < column;
  });
  for (const Figure& figure : figures) {
    Rect cell = area.take_left(column);
    scene.hotspot({cell, figure.tip});
    cell.take_right(4);
    const TextStyle big{beside ? size : size - 3, color_of(theme, figure.name), Font::bold};
    const TextStyle small{beside ? 13.F : 12.5F, theme.muted};
    scene.label(cell.take_bottom(beside ? 20 : 15), figure.name, small);
    if (beside) {
      const Point baseline = cell.at(0, 0.5F) + Point{0, (size - 13) * Typefaces::middle};
      scene.text(baseline + Point{scene.width(figure.now, big) + 4, 0}, "/ " + figure.total, small);
    } else {
      scene.label(cell.take_bottom(15), "of " + figure.total, small);
    }
    scene.label(cell, figure.now, big);
  }
}

}  // namespace backtrack
