#pragma once

#include "tests/template/permutations_draft.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack {

inline void draw_permutation(Scene& scene, const BoardInput& input) {
  const auto& rules = *input.search.rules_as<permutations::Rules>();
  const Event& event = input.search.event();
  const Shelf shelf(input.area, rules.count, 1, 90);
  const HeatMap heat(input.heat);
  for (int place = 0; place < rules.count; ++place) {
    const Rect card = shelf.cell(place).inset(3);
    scene.box(card, 3).fill(scene.theme().well);
    heat.draw(scene, place, card);
    if (place < std::ssize(rules.row)) {
      const TextStyle style{card.h / 2, scene.theme().guess.strong, Font::bold, Align::centre};
      scene.label(card, std::to_string(rules.row[place]), style).tag("thing", rules.row[place]);
    }
    if (place == event.move.var) draw_focus(scene, card, event.kind);
    if (input.answerable) scene.answer_spot(card, {place, -1}, variable(rules, place).name);
  }
}

inline ProblemView permutations_board() {
  return {.owns_instance = is_instance_of<permutations::Things>,
          .owns_search = has_rules<permutations::Rules>,
          .draw = draw_permutation,
          .draft = permutations_draft};
}

}  // namespace backtrack
