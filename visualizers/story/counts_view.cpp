#include "visualizers/story/counts_view.hpp"

#include <fmt/format.h>

#include <ranges>

#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

std::string best_of(const Search& search, std::map<Step, std::string>* known) {
  const auto write = [&] { return search.state().answer().best.value_or("–"); };
  if (known == nullptr) return write();
  if (known->size() > 1000) known->clear();
  std::string& best = (*known)[search.counts().solutions()];
  if (best.empty()) best = write();
  return best;
}

struct CountText {
  std::string name;
  std::string now;
  std::string total;
  std::string tip;
};

std::vector<CountText> all_counts(const CountsInput& input) {
  const auto in_all = [&](const std::string& total) {
    return input.hides_totals
               ? ""
               : fmt::format(", {} {}", total,
                             input.complete ? "in the whole run" : "searched so far");
  };
  std::vector<CountText> figures;
  const auto add = [&](std::string_view name, Step now, Step total, std::string_view meaning) {
    figures.push_back({std::string(name), abbreviated(static_cast<double>(now)),
                       input.hides_totals
                           ? "?"
                           : abbreviated(static_cast<double>(total)) + (input.complete ? "" : "+"),
                       fmt::format("{}: {}.\n{} by this step{}.", capitalised(std::string(name)),
                                   meaning, with_commas(now), in_all(with_commas(total)))});
  };
  for (const CountField& field : count_fields) {
    add(field.name, field.of(input.now.counts()), field.of(input.end.counts()), field.meaning);
  }
  const std::vector<Measure> totals = input.end.narrator().measures();
  const std::vector<Measure> measures = input.now.narrator().measures();
  for (std::size_t i = 0; i < measures.size(); ++i) {
    if (measures[i].name != max_frontier)
      add(measures[i].name, measures[i].value, totals[i].value, measures[i].meaning);
  }
  if (input.shows_memory) {
    const Step most = input.end.most_nodes_held();
    add("held", input.now.nodes_held(), most, "");
    figures.back().tip =
        fmt::format("Memory: the nodes {}.\n{} at this step{}.",
                    input.now.traits().is_depth_first ? "on the path" : "on the frontier",
                    with_commas(input.now.nodes_held()), in_all("at most " + with_commas(most)));
  }
  if (std::ranges::count(input.preferred, "best") > 0) {
    const std::string now = best_of(input.now, input.bests);
    const std::string total = best_of(input.end, input.bests);
    figures.push_back({"best", now, input.hides_totals ? now : total,
                       fmt::format("Best: the value of the best solution.\n{} by this step{}.", now,
                                   in_all(total))});
  }
  return figures;
}

/// Where room is short, the counts of the highest rank are dropped first.
std::ptrdiff_t rank(const CountText& figure, const CountsInput& input) {
  if (figure.name == "nodes") return -3;
  if (figure.name == "held") return -2;
  if (figure.name == "tried" && std::ranges::count(input.preferred, "tried") == 0) return -1;
  return std::ranges::find(input.preferred, figure.name) - input.preferred.begin();
}

std::string words_after(const CountText& figure) {
  if (figure.name == "held") return fmt::format("in memory, {} at most", figure.total);
  return figure.name == "best" ? "best so far" : fmt::format("of {} {}", figure.total, figure.name);
}

Color color_of(const Theme& theme, std::string_view name) {
  if (name == "guesses") return theme.guess.strong;
  if (name == "forced" || name == "removed") return theme.forced.strong;
  if (name == "rejected" || name == "cuts") return theme.prune.strong;
  if (name == "solutions" || name == "best") return theme.solution.strong;
  return name == "held" ? theme.accent.strong : theme.ink;
}

}  // namespace

void draw_counts(Scene& scene, Rect area, const CountsInput& input) {
  const Theme& theme = scene.theme();
  const int rows = std::max(1, static_cast<int>(area.h / counts_row_height));
  const TextStyle small{least_text, theme.muted};
  const auto big = [&](const CountText& figure) {
    return TextStyle{area.w > 700 ? 22.F : 19.F, color_of(theme, figure.name), Font::bold};
  };
  // The width allows for the total, so that nothing moves while the search plays.
  const auto width_of = [&](const CountText& figure) {
    return scene.width(figure.total == "–"
                           ? "00"
                           : std::string(std::max(figure.now.size(), figure.total.size()), '0'),
                       big(figure)) +
           scene.width(words_after(figure), small) + 20;
  };
  const auto rank_of = [&](const CountText& figure) { return rank(figure, input); };
  const auto rows_for = [&](const std::vector<CountText>& shown) {
    int used = 1;
    for (float x = 0; const CountText& figure : shown) {
      x += width_of(figure);
      if (x > area.w + 14 - (used == 1 ? input.reserved : 0) && x > width_of(figure)) {
        ++used;
        x = width_of(figure);
      }
    }
    return used;
  };

  // Drop the least wanted counts until the rest fit.
  std::vector<CountText> figures = all_counts(input);
  if (view_for(input.now).headline != nullptr) {
    std::erase_if(figures, [&](const CountText& figure) {
      return figure.name != "nodes" &&
             (figure.total == "0" || std::ranges::count(input.preferred, figure.name) == 0);
    });
  }
  while (rows_for(figures) > rows)
    figures.erase(std::ranges::max_element(figures | std::views::reverse, {}, rank_of).base() - 1);
  Rect row;
  for (const CountText& figure : figures) {
    if (width_of(figure) > row.w + 14) {
      row = area.take_top(counts_row_height);
      if (&figure == figures.data()) row.take_right(input.reserved);
    }
    Rect cell = row.take_left(width_of(figure));
    scene.hotspot({cell, figure.tip});
    scene.label(cell.take_left(scene.width(figure.now, big(figure)) + 5), figure.now, big(figure));
    scene.text(cell.at(0, 0.5F) + Point{0, (big(figure).size - least_text) * Typefaces::middle},
               words_after(figure), small);
  }
}

}  // namespace backtrack
