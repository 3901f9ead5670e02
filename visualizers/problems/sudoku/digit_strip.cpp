// The strip under the grid, which shows the digits that the step's cell has left.
#include <fmt/format.h>

#include "visualizers/board/marks.hpp"
#include "visualizers/problems/sudoku/view.hpp"

namespace backtrack::sudoku {
namespace {

struct DigitStrip {
  Move move;  ///< The cell, and the digit that the step is about, if there is one.
  Bits left = 0;
  Bits tried = 0;
  std::string_view words;
  Tone tone;
};

/// The rule that picks this cell. A student may have picked another, so the rule is checked.
std::string_view reason_to_pick(const Rules& before, int cell) {
  const std::vector<int> empty = before.open_variables();
  if (before.options().pick == Pick::first) return cell == empty.front() ? "first empty" : "can be";
  const auto count = [&](int other) { return size_of(before.candidates(other)); };
  return count(std::ranges::min(empty, {}, count)) == count(cell) ? "fewest digits" : "can be";
}

DigitStrip strip_for(const BoardInput& input, const Explanation& why, Tone tone) {
  const int cell = why.event.move.var;
  Rules before = rules_at(why, *input.search.rules_as<Rules>());
  if (before.digit_at(cell) != blank) before.undo({cell, before.digit_at(cell)});
  DigitStrip strip{why.event.move, before.candidates(cell), 0, "can be", tone};
  for (const Event& tried : input.tried) {
    if (tried.kind == EventKind::unchoose && tried.move.var == cell && !why.then)
      strip.tried |= bit(tried.move.value);
  }
  if (strip.left == 0) {
    strip.words = "nothing fits";
  } else if (why.about == Explanation::About::failure) {
    strip.words = "all tried";
    strip.tried = strip.left;
  } else if (why.event.kind == EventKind::choose) {
    strip.words = reason_to_pick(before, cell);
  } else if (is_single(strip.left)) {
    strip.words = "only one fits";
  }
  return strip;
}

void draw_candidate(Scene& scene, Rect place, const std::string& symbol, int digit,
                    const DigitStrip& strip) {
  const Theme& theme = scene.theme();
  const bool is_current = digit == strip.move.value;
  const bool is_tried = has(strip.tried, digit);
  const Tone tone = is_current ? strip.tone : Tone{is_tried ? theme.muted : theme.ink, theme.card};
  if (has(strip.left, digit) || is_current)
    scene.box(place.inset(1, 0), 4).toned(tone, is_current ? 2.5F : 1.5F).dashed(is_tried ? 3 : 0);
  if (has(strip.left, digit)) {
    scene.inscribe(place.inset(1.5F, 0), symbol, {19, tone.strong, Font::bold, Align::centre});
  } else {
    draw_struck(scene, place.inset(1.5F, 0), symbol,
                {18, tone.strong, Font::regular, Align::centre});
    add_struck_to_key(scene);
  }
  if (is_tried)
    scene.add_to_key(
        {"╍", "tried", theme.muted, "It fits, and all that follows from it has been searched."});
}

void draw_strip(Scene& scene, Rect area, const Puzzle& puzzle, const DigitStrip& strip) {
  const TextStyle style{16, strip.tone.strong, Font::bold, Align::centre};
  const float side = real(puzzle.shape.side());
  std::string words = fmt::format("{}: {}", puzzle.shape.cell_name(strip.move.var), strip.words);
  const auto room = [&] { return area.w - scene.width(words, style) - 8; };
  if (room() < side * 20) words = strip.words;
  if (room() < side * 15) words.clear();
  const float step = std::min(28.F, room() / side);
  area = area.inset((room() - step * side) / 2, 0);
  scene.inscribe(area.take_left(area.w - step * side), words, style);
  for (int digit = 1; digit <= puzzle.shape.side(); ++digit)
    draw_candidate(scene, area.take_left(step), puzzle.symbol(digit), digit, strip);
}

}  // namespace

void add_struck_to_key(Scene& scene) {
  scene.add_to_key({"╱", "ruled out", scene.theme().prune.strong,
                    "The cell's row, column or box already has that digit."});
}

void draw_digit_strip(Scene& scene, Rect area, const BoardInput& input, const Explanation& why) {
  const Puzzle& puzzle = input.search.rules_as<Rules>()->puzzle();
  const Tone tone = tone_of(scene.theme(), why);
  const auto [cell, digit] = why.event.move;
  // The search goes back further, because the cell that it has just left has no other digit.
  if (const std::vector<Move> undone = undone_guesses(input.search, why); undone.size() > 1) {
    const Bits left = rules_before<Rules>(why, undone[1]).candidates(undone[1].var);
    draw_strip(scene, area, puzzle,
               {{undone[1].var, -1}, left, left, "all tried", scene.theme().undone});
  } else if (why.causes.constraint >= 0) {
    scene.inscribe(area,
                   fmt::format("{} place for {} in {}", cell < 0 ? "no" : "only one",
                               puzzle.symbol(digit), puzzle.shape.unit_name(why.causes.constraint)),
                   {18, tone.strong, Font::bold, Align::centre});
  } else if (cell >= 0 && puzzle.givens[cell] == blank) {
    draw_strip(scene, area, puzzle, strip_for(input, why, tone));
  }
}

}  // namespace backtrack::sudoku
