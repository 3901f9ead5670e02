#include "visualizers/editors/draft.hpp"

#include "visualizers/boards/board.hpp"

namespace backtrack {

std::unique_ptr<Draft> draft_of(const Instance& instance) {
  for (const Board& board : boards()) {
    if (auto draft = board.draft ? board.draft(instance) : nullptr) return draft;
  }
  return nullptr;
}

void draw_buttons(Scene& scene, Rect& area, std::initializer_list<std::string_view> labels) {
  const TextStyle style{14, scene.theme().ink, Font::medium, Align::centre};
  float width = 0;
  for (const std::string_view label : labels) width += scene.width(label, style) + 34;
  Rect row = Rect::around(area.take_bottom(30).centre(), std::min(width, area.w), 30);
  area.take_bottom(12);
  for (Step target = -1; const std::string_view label : labels) {
    const Rect button = row.take_left(scene.width(label, style) + 34).inset(3, 0);
    scene.pill(button).fill(scene.theme().well);
    scene.label(button, label, style);
    add_target(scene, button, target--, std::string(label));
  }
}

}  // namespace backtrack
