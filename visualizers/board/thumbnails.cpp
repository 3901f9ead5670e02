#include "visualizers/board/thumbnails.hpp"

namespace backtrack {

std::vector<Event> as_guesses(std::span<const Event> played) {
  std::vector<Event> guesses(played.begin(), played.end());
  for (Event& event : guesses) event.kind = EventKind::choose;
  return guesses;
}

void draw_moves(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  scene.box(area, 5).fill(scene.theme().well);
  area = area.inset(6, 4);
  const TextStyle style{least_text, scene.theme().ink};
  std::string text;
  for (const Event& event : played) {
    const std::string longer =
        text + (text.empty() ? "" : ", ") + search.state().move_name(event.move);
    if (scene.paragraph_height(area.w, longer + " and more", style) > area.h) {
      text += " and more";
      break;
    }
    text = longer;
  }
  scene.paragraph(area, text, style);
}

void draw_block(Scene& scene, Rect block, const std::string& name) {
  if (std::min(block.w, block.h) < 2) return;
  scene.box(block.inset(0.5F), 2).toned(scene.theme().guess);
  scene.inscribe(block.inset(2, 0), name,
                 {least_text, scene.theme().guess.strong, Font::medium, Align::centre});
}

void draw_objective(Scene& scene, Rect caption, const std::string& text) {
  scene.inscribe(caption, text,
                 {least_text, scene.theme().solution.strong, Font::bold, Align::centre});
}

}  // namespace backtrack
