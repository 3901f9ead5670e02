// How every board shows a cause: ring what the step rests on, and join it to what it rules out.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

Tone tone_of(const Theme& theme, const Explanation& why);
bool is_cause(const Explanation& why, int var);

/// The rules as they were at the event that is explained, which may be an earlier one.
template <class Rules>
const Rules& rules_at(const Explanation& why, const Rules& now) {
  return why.then ? *why.then->rules_as<Rules>() : now;
}

/// The guesses that the search has taken back since the failure that `why` explains, the latest
/// first. That one is the step on show. The variable of each other one has run out of values.
std::vector<Move> undone_guesses(const Search& now, const Explanation& why);

/// The rules as they were just before one of those guesses.
template <class Rules>
Rules rules_before(const Explanation& why, Move guess) {
  Rules rules = *why.then->rules_as<Rules>();
  std::vector<Event> played = why.then->played();
  for (; played.back().move != guess; played.pop_back()) rules.undo(played.back().move);
  rules.undo(guess);
  return rules;
}

/// Begins the key of a board whose pieces are coloured by where they came from. `piece` is a sample
/// of one. The forced ones are listed if the search `propagates`, or has some.
void add_origins_to_key(Scene& scene, const Search& search, const std::string& piece,
                        bool has_givens, bool propagates);

/// Outlines a board. It is green at a solution, and while the search backs up from one.
void draw_border(Scene& scene, Rect board, const Explanation& why);

/// Rings a cause. The ring is not red, since a cause is no error. It is dashed if its move is
/// undone.
void draw_ring(Scene& scene, Rect area, bool stands, std::int64_t index);

/// Writes a value with a line through it.
void draw_struck(Scene& scene, Rect area, std::string_view text, const TextStyle& style);

struct Coordinates {
  int size = 0;
  int base = 0;
  Move focus;                ///< Its row and column stand out.
  bool has_letters = false;  ///< They read "r3" and "c4", which explains the name "r3c4".
};

/// Fits a square board into `area`, numbers its rows and columns, and returns it.
Rect place_with_coordinates(Scene& scene, Rect area, const Coordinates& coordinates);

}  // namespace backtrack
