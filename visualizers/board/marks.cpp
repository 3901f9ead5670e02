#include "visualizers/board/marks.hpp"

namespace backtrack {

Tone tone_of(const Theme& theme, const Explanation& why) {
  const bool asked =
      why.about == Explanation::About::question && why.event.kind == EventKind::start;
  return asked ? theme.accent : theme.tone(why.event.kind);
}

bool is_cause(const Explanation& why, int var) {
  return std::ranges::any_of(why.causes.because,
                             [var](const Cause& cause) { return cause.move.var == var; });
}

void draw_ring(Scene& scene, Rect area, bool stands, std::int64_t index) {
  const Theme& theme = scene.theme();
  scene.pill(area)
      .fill(theme.card)
      .stroke(stands ? theme.ink : theme.muted, std::clamp(area.h * 0.07F, 1.2F, 3.F))
      .dashed(stands ? 0 : 4)
      .tag("ring", index);
  scene.add_to_key(stands ? KeyEntry{"◯", "a cause of this step", theme.ink,
                                     "This step follows from what is ringed."}
                          : KeyEntry{"◌", "a cause, now undone", theme.muted,
                                     "It led to the failure, and has since been taken back."});
}

void draw_struck(Scene& scene, Rect area, std::string_view text, const TextStyle& style) {
  scene.inscribe(area, text, style);
  const Rect stroke = Rect::around(area.centre(), std::min(area.w * 0.7F, style.size * 0.95F),
                                   std::min(area.h * 0.7F, style.size * 0.95F));
  scene.line(stroke.at(0, 1), stroke.at(1, 0), scene.theme().prune.strong,
             std::max(1.F, stroke.h * 0.08F));
}

Rect place_with_coordinates(Scene& scene, Rect area, int size, int first, Move focus) {
  const float left = size + first > 10 ? 22 : 15;
  area.take_top(17);
  area.take_left(left);
  const Rect board = area.fitted();
  const float cell = board.w / real(size);
  const int every = cell >= 19 ? 1 : cell >= 10 ? 2 : cell >= 5 ? 5 : 10;
  for (int i = 0; i < size; i += every) {
    const auto style = [&](int wanted, Align align) {
      return TextStyle{least_text, i == wanted ? scene.theme().ink : scene.theme().muted,
                       i == wanted ? Font::bold : Font::regular, align};
    };
    const float middle = (real(i) + 0.5F) * cell;
    scene.text({board.x - 5, board.y + middle}, std::to_string(i + first),
               style(focus.var, Align::right));
    scene.text({board.x + middle, board.y - 10}, std::to_string(i + first),
               style(focus.value, Align::centre));
  }
  return board;
}

}  // namespace backtrack
