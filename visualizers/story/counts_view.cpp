#include "visualizers/story/counts_view.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

std::string count_text(Step count) {
  return count < 1'000'000'000 ? with_commas(count) : abbreviated(static_cast<double>(count));
}

std::string total_text(Step total, const CountsInput& input) {
  return input.hides_totals ? "?" : count_text(total) + (input.complete ? "" : "+");
}

/// "7 of 11 tried"
CountText share_of_total(std::string_view name, Step now, Step total, std::string_view meaning,
                         const CountsInput& input) {
  return {std::string(name), count_text(now),
          fmt::format("of {} {}", total_text(total, input), name),
          fmt::format("{}: {}.", capitalised(std::string(name)), meaning),
          input.hides_totals ? 0 : count_text(total).size()};
}

CountText count_of_nodes(const CountsInput& input) {
  const SearchTraits& traits = input.now.traits();
  CountText count =
      share_of_total(traits.is_recorded ? "calls" : "nodes", input.now.counts().nodes(),
                     input.end.counts().nodes(), "", input);
  count.name = "nodes";
  if (traits.is_recorded) {
    count.tip = "Each call of a recursive function is one node of the tree.";
    return count;
  }
  count.tip =
      "A node is a partial solution that the search visits: the start, and one for each guess.";
  const bool finds_none = input.complete && !input.hides_totals &&
                          input.end.counts().solutions() == 0 && !traits.returns_values;
  const bool optimises =
      traits.optimises || std::ranges::count(view_for(input.now).counts, "best") > 0;
  count.aside = !input.is_own_search    ? ""
                : finds_none            ? "to show that none works"
                : traits.stops_at_first ? "to the first solution"
                : optimises             ? "to prove the best"
                                        : "for all solutions";
  return count;
}

std::string best_of(const Search& search, std::map<Step, std::string>* known) {
  const auto write = [&] { return search.state().answer().best.value_or("–"); };
  if (known == nullptr || search.traits().returns_values) return write();
  if (known->size() > 1000) known->clear();
  std::string& best = (*known)[search.counts().solutions()];
  if (best.empty()) best = write();
  return best;
}

CountText count_of_best(const CountsInput& input) {
  const std::string last = best_of(input.end, input.bests);
  return {"best", best_of(input.now, input.bests),
          input.hides_totals || !input.complete ? "best so far"
                                                : fmt::format("best so far, {} in the end", last),
          "Best: the value of the best solution that has been found.", last.size()};
}

/// "3 in memory, 12 at most"
CountText count_with_peak(std::string name, Step now, Step peak, std::string_view words,
                          std::string tip, const CountsInput& input) {
  return {std::move(name), count_text(now),
          fmt::format("{}, {} at most", words, total_text(peak, input)), std::move(tip),
          count_text(peak).size()};
}

Color color_of(const Theme& theme, std::string_view name) {
  if (name == "nodes" || name == "guesses") return theme.guess.strong;
  if (name == "forced" || name == "removed") return theme.forced.strong;
  if (name == "rejected" || name == "cuts") return theme.prune.strong;
  if (name == "solutions" || name == "best") return theme.solution.strong;
  return name == max_frontier ? theme.accent.strong : theme.ink;
}

TextStyle number_style(const Scene& scene, const CountText& count) {
  return {count.name == "nodes" ? 21.F : 16.F, color_of(scene.theme(), count.name), Font::bold};
}

struct CountPlace {
  Rect count;
  Rect aside;
};

std::vector<CountPlace> places_of_counts(const Scene& scene, Rect area,
                                         std::span<const CountText> counts) {
  Point next = area.at(0, 0);
  const auto take = [&](float width) {
    if (next.x + width > area.right() && next.x > area.x)
      next = {area.x, next.y + counts_row_height};
    const Rect place{next.x, next.y, std::min(width, area.w), counts_row_height};
    next.x += width;
    return place;
  };
  std::vector<CountPlace> places;
  for (const CountText& count : counts) {
    const TextStyle style = number_style(scene, count);
    const float number =
        std::max(scene.width(count.number, style), scene.width("0", style) * real(count.digits));
    const Rect place = take(number + scene.width(count.words, {least_text, {}}) + 10);
    places.push_back({place, take(scene.width(count.aside, {least_text, {}}))});
    next.x += 10;
  }
  return places;
}

}  // namespace

std::optional<CountText> count_named(std::string_view name, const CountsInput& input) {
  const Search& now = input.now;
  const Search& end = input.end;
  if (name == "nodes") return count_of_nodes(input);
  if (name == "best") return count_of_best(input);
  if (name == max_frontier) {
    return count_with_peak(std::string(name), now.nodes_held(), end.most_nodes_held(), "in memory",
                           "Memory: the nodes that are kept, on the path or the frontier.", input);
  }
  if (name == "depth" || name == "max_depth") {
    return count_with_peak("depth", now.depth(), std::ssize(end.node_levels()) - 1, "deep",
                           "Depth: the guesses that stand.", input);
  }
  if (name == "iterations") {
    return share_of_total(name, now.counts().of(EventKind::deepen) + 1,
                          end.counts().of(EventKind::deepen) + 1,
                          "searches from the start, each with a higher limit", input);
  }
  if (name == "levels" && end.node_levels().size() <= 10) {
    return CountText{"levels", joined((input.hides_totals ? now : end).node_levels(), " + "),
                     "by level", "The nodes at each depth of the tree, from the root down."};
  }
  for (const CountField& field : count_fields) {
    if (field.name == name)
      return share_of_total(name, field.of(now.counts()), field.of(end.counts()), field.meaning,
                            input);
  }
  const std::vector<Measure> totals = end.narrator().measures();
  for (std::size_t i = 0; const Measure& measure : now.narrator().measures()) {
    const Step total = totals[i++].value;
    if (measure.name == name)
      return share_of_total(name, measure.value, total, measure.meaning, input);
  }
  return std::nullopt;
}

std::vector<std::string> other_counts(const Search& end) {
  const std::vector<std::string_view>& preferred = view_for(end).counts;
  if (end.traits().is_recorded) return {preferred.begin(), preferred.end()};
  std::vector<std::string> names;
  for (const CountField& field : count_fields) names.emplace_back(field.name);
  std::erase(names, "steps");  // The transport has them.
  for (const Measure& measure : end.narrator().measures()) names.push_back(measure.name);
  if (std::ranges::count(preferred, "best") > 0)
    names.insert(names.end(), {"best", std::string(max_frontier)});
  else if (end.traits().optimises)
    names.emplace_back("best");
  return names;
}

float counts_height(const Scene& scene, float width, std::span<const CountText> counts) {
  return counts.empty() ? 0
                        : places_of_counts(scene, {0, 0, width, 0}, counts).back().aside.bottom();
}

void draw_counts(Scene& scene, Rect area, std::span<const CountText> counts) {
  const std::vector<CountPlace> places = places_of_counts(scene, area, counts);
  const TextStyle words{least_text, scene.theme().muted};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const CountText& count = counts[i];
    if (count.is_withheld) continue;
    auto [place, aside] = places[i];
    const bool is_one_row = aside.y == place.y;
    scene.hotspot({is_one_row ? place.united(aside) : place, count.tip});
    const TextStyle number = number_style(scene, count);
    // All share one baseline.
    const auto write = [&](Rect& room, const std::string& text, const TextStyle& style) {
      const Rect own = room.take_left(scene.width(text, style) + 4.5F);
      scene.text(own.at(0, 0.5F) + Point{0, (20 - style.size) * Typefaces::middle}, text, style);
    };
    if (is_one_row) place = place.united(aside);
    write(place, count.number, number);
    write(place, count.words, words);
    write(is_one_row ? place : aside, count.aside, words);
  }
}

}  // namespace backtrack
