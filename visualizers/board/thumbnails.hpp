// Pieces for drawing a solution as a small picture in the gallery.
#pragma once

#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// New rules for the instance, on which the moves have been played.
template <class Rules, class Data>
Rules rules_after(const Data& instance, std::span<const Event> played) {
  Rules rules(std::make_shared<const Data>(instance), {});
  for (const Event& event : played) rules.play(event.move);
  return rules;
}

/// The same moves, all as guesses. In a solution it no longer matters which ones were forced.
std::vector<Event> as_guesses(std::span<const Event> played);

/// Lists the names of the moves, as many as fit.
void draw_moves(Scene& scene, Rect area, const Search& search, std::span<const Event> played);
/// Draws a block with its name, unless it is too small to see.
void draw_block(Scene& scene, Rect block, const std::string& name);
/// Writes the value of a solution, such as "cost 13".
void draw_objective(Scene& scene, Rect caption, const std::string& text);

}  // namespace backtrack
