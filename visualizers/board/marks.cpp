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

std::vector<Move> undone_guesses(const Search& now, const Explanation& why) {
  std::vector<Move> guesses;
  if (why.about != Explanation::About::failure) return guesses;
  for (int depth = now.depth() + 1; depth <= why.then->depth(); ++depth)
    guesses.push_back(why.then->node_at(depth).move);
  return guesses;
}

void add_origins_to_key(Scene& scene, const Search& search, const std::string& piece,
                        bool has_givens, bool propagates) {
  const Theme& theme = scene.theme();
  if (has_givens)
    scene.add_to_key({piece, "given", theme.ink, "It is part of the puzzle, and never changes."});
  scene.add_to_key(
      {piece, "guessed", theme.guess.strong, "The search chose it, and may have to take it back."});
  if (propagates || search.counts().forced() > 0)
    scene.add_to_key({"◤" + piece, "forced", theme.forced.strong,
                      "Nothing else was possible, so it took no guess."});
}

void draw_border(Scene& scene, Rect board, const Explanation& why) {
  const Theme& theme = scene.theme();
  const bool solved = why.event.kind == EventKind::solution;
  scene.box(board).stroke(solved ? theme.solution.strong : theme.muted, solved ? 4 : 1.5F);
  if (solved && why.about == Explanation::About::failure)
    scene.add_to_key(
        {"□", "was a solution", theme.solution.strong, "The search goes back to look for more."});
}

void draw_ring(Scene& scene, Rect area, bool stands, std::int64_t index) {
  const Theme& theme = scene.theme();
  scene.pill(area)
      .fill(theme.card)
      .stroke(stands ? theme.ink : theme.muted, std::clamp(area.h * 0.07F, 1.2F, 3.F))
      .dashed(stands ? 0 : 4)
      .tag("ring", index);
  scene.add_to_key(
      stands ? KeyEntry{"◯", "a cause", theme.ink, "This step follows from what is ringed."}
             : KeyEntry{"◌", "undone", theme.muted,
                        "It stood when the search turned back, and is now taken away."});
}

void draw_struck(Scene& scene, Rect area, std::string_view text, const TextStyle& style) {
  scene.inscribe(area, text, style);
  const Rect stroke = Rect::around(area.centre(), std::min(area.w * 0.7F, style.size * 0.95F),
                                   std::min(area.h * 0.7F, style.size * 0.95F));
  scene.line(stroke.at(0, 1), stroke.at(1, 0), scene.theme().prune.strong,
             std::max(1.F, stroke.h * 0.08F));
}

Rect place_with_coordinates(Scene& scene, Rect area, const Coordinates& coordinates) {
  const auto name = [&](std::string letter, int index) {
    if (!coordinates.has_letters) letter.clear();
    return letter + std::to_string(index + coordinates.base);
  };
  // The width does not depend on the base, so that the board stands still when that changes.
  const float widest = (coordinates.size > 9 ? 19.F : 10.F) + (coordinates.has_letters ? 8.F : 0.F);
  area.take_top(17);
  area.take_left(widest + 4);
  const Rect board = area.fitted();
  const float cell = board.w / real(coordinates.size);
  const int every = static_cast<int>(std::ceil(std::max(widest, 17.F) / std::max(cell, 1.F)));
  for (int i = 0; i < coordinates.size; i += every) {
    const auto style = [&](int wanted, Align align) {
      return TextStyle{least_text, i == wanted ? scene.theme().ink : scene.theme().muted,
                       i == wanted ? Font::bold : Font::regular, align};
    };
    const float middle = (real(i) + 0.5F) * cell;
    scene.text({board.x - 5, board.y + middle}, name("r", i),
               style(coordinates.focus.var, Align::right));
    scene.text({board.x + middle, board.y - 10}, name("c", i),
               style(coordinates.focus.value, Align::centre));
  }
  return board;
}

}  // namespace backtrack
