#include "visualizers/tree/probe_view.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string figure(long double number) { return abbreviated(static_cast<double>(number)); }

}  // namespace

std::string probe_sum(const Probe& probe, std::size_t depth) {
  constexpr std::size_t most_terms = 9;
  std::string text = depth > most_terms ? "1 + …" : "1";
  for (std::size_t level = depth > most_terms ? depth - 4 : 1; level <= depth; ++level)
    text += " + " + figure(probe.width(level));
  return depth == 0 ? text : text + " = " + figure(probe.estimate(depth));
}

void draw_probe(Scene& scene, Rect area, const Probe& probe, std::size_t depth,
                const Search& search) {
  const Theme& theme = scene.theme();
  const auto fitting = static_cast<std::size_t>(std::max(2.F, area.h / 24 - 2));
  const std::size_t first = depth > fitting ? depth - fitting : 0;
  Rect products = area.take_right(std::min(area.w * 0.48F, 210.F));
  scene.label(products.take_top(22), "nodes at this depth", {least_text, theme.muted});
  area.take_top(22);
  const float gap = std::clamp(area.h / real(probe.forks.size() + 1), 24.F, 58.F);

  Point above{area.centre().x, area.y + 12};
  long double width = probe.width(first);
  scene.text({products.x, above.y}, figure(width), {16, theme.ink, Font::bold});
  for (std::size_t level = first; level < depth; ++level) {
    const Probe::Fork& fork = probe.forks[level];
    const auto id = static_cast<Step>(level);
    // If there are too many children to draw, an even sample stands for them.
    const int shown = std::min(fork.children, static_cast<int>(area.w / 8));
    const int taken = static_cast<int>(Step{fork.taken} * shown / fork.children);
    const float spacing = std::min(24.F, (area.w - 24) / real(shown));
    const float span = spacing * real(shown - 1);
    const float left = std::clamp(above.x - span / 2, area.x + 10,
                                  std::max(area.x + 10, area.right() - 14 - span));
    const auto child = [&](int index) {
      return Point{left + spacing * real(index), above.y + gap};
    };
    for (int index = 0; index < shown; ++index) {
      scene.line(above, child(index), theme.rule, 1.2F).tag("passed", id * 1000 + index);
      scene.circle(child(index), std::min(5.F, spacing * 0.4F))
          .fill(theme.faint)
          .tag("passed", id * 1000 + index);
    }
    scene.line(above, child(taken), theme.guess.strong, 2.6F).tag("taken", id);
    scene.circle(above, 8).fill(theme.guess.strong);
    above = child(taken);
    scene.hotspot({Rect::around(above, 20, 20),
                   fmt::format("{}, picked at random from {}", search.state().move_name(fork.move),
                               fork.children)});
    scene
        .label(Rect::around({products.centre().x, above.y}, products.w, 18),
               fmt::format("{} × {} = {}", figure(width), fork.children,
                           figure(width * fork.children)),
               {16, level + 1 == depth ? theme.guess.strong : theme.ink, Font::bold})
        .tag("product", id);
    width *= fork.children;
  }
  scene.circle(above, 11.5F).fill(theme.card).stroke(theme.guess.strong, 1.4F).tag("tip ring");
  scene.circle(above, 8).fill(theme.guess.strong).tag("tip");
}

}  // namespace backtrack
