// The board: a card for each place in the row, with the letter that stands there.
#include "tests/template/core/problems/permutations/narration.hpp"
#include "tests/template/visualizers/problems/permutations/view.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack::permutations {
namespace {

/// Draws one step. It must stay inside `input.area`, whatever size that has.
void draw(Scene& scene, const BoardInput& input) {
  const Rules& rules = *input.search.rules_as<Rules>();
  const Event& event = input.search.event();
  const Theme& theme = scene.theme();
  const CardGrid grid(input.area, rules.size(), 1, 120);
  const HeatMap heat(input.heat);
  for (int place = 0; place < rules.size(); ++place) {
    const Rect card = grid.cell(place).inset(3);
    const bool is_filled = place < std::ssize(rules.row);
    scene.box(card, 3).fill(is_filled ? theme.guess.strong : theme.well);
    heat.draw(scene, place, card);
    if (is_filled) {
      const int letter = rules.row[place];
      const TextStyle style{card.h / 2, theme.card, Font::bold, Align::centre};
      // A shape with a tag is animated from one step to the next.
      scene.inscribe(card, rules.letters.substr(letter, 1), style).tag("letter", letter);
    }
    if (place == event.move.var) draw_focus(scene, card, event.kind);
    // A student clicks here to name this variable, in practice or to ask why.
    if (input.answerable) scene.answer_spot(card, {place, -1}, variable(rules, place).name);
  }
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Word>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft};
}

}  // namespace backtrack::permutations
