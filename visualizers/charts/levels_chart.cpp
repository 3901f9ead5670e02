#include "visualizers/charts/levels_chart.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Adds up the levels in groups of `group` neighbouring depths, one group for each bar.
std::vector<Step> grouped(std::span<const Step> levels, std::size_t group, std::size_t bars) {
  std::vector<Step> sums(bars);
  for (std::size_t depth = 0; depth < std::min(levels.size(), group * bars); ++depth) {
    sums[depth / group] += levels[depth];
  }
  return sums;
}

}  // namespace

void draw_levels(Scene& scene, Rect area, std::span<const Step> so_far,
                 std::span<const Step> total) {
  const Theme& theme = scene.theme();
  Rect heading = area.take_top(20);
  scene.label(heading.take_left(56), "depth",
              {least_text, theme.muted, Font::regular, Align::right});
  scene.inscribe(heading.inset(10, 0),
                 so_far.data() == total.data() ? "nodes so far" : "nodes so far, and in all",
                 {least_text, theme.muted});

  const auto most_bars = static_cast<std::size_t>(std::max(1.F, area.h / 16));
  const std::size_t group = (total.size() + most_bars - 1) / most_bars;
  const std::size_t bars = (total.size() + group - 1) / group;
  const std::vector<Step> whole = grouped(total, group, bars);
  const std::vector<Step> done = grouped(so_far, group, bars);
  const float longest = real(std::ranges::max(whole));
  const float height = std::min(area.h / real(bars), 32.F);

  for (std::size_t i = 0; i < bars; ++i) {
    Rect row = area.take_top(height);
    const std::string depths =
        group == 1 ? std::to_string(i)
                   : fmt::format("{}–{}", i * group, std::min((i + 1) * group, total.size()) - 1);
    scene.hotspot({row, fmt::format("Depth {}: {} of {}", depths, with_commas(done[i]),
                                    count_of(whole[i], "node"))});
    scene.label(row.take_left(56), depths, {least_text, theme.muted, Font::regular, Align::right});
    row.take_left(10);
    row.take_right(64);
    const auto bar = [&](Step count) {
      return Rect{row.x, row.y, count > 0 ? std::max(1.F, row.w * real(count) / longest) : 0, row.h}
          .inset(0, height * 0.1F);
    };
    scene.box(bar(whole[i])).fill(mix(theme.card, theme.guess.strong, 0.25F));
    scene.box(bar(done[i])).fill(theme.guess.strong).tag("level", static_cast<Step>(i));
    scene.text(bar(whole[i]).at(1, 0.5F) + Point{6, 0}, abbreviated(static_cast<double>(whole[i])),
               {least_text, theme.ink});
  }
}

}  // namespace backtrack
