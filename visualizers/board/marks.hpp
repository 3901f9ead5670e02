// How every board shows a cause: ring what the step rests on, join it to what it rules out, and
// dim the rest.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The opacity of what has no part in the step.
inline constexpr float dimmed = 0.5F;

Tone tone_of(const Theme& theme, const Explanation& why);
bool is_cause(const Explanation& why, int var);

/// The rules as they were at the event that is explained.
template <class Rules>
const Rules& rules_at(const Explanation& why, const Rules& now) {
  return why.then ? *why.then->rules_as<Rules>() : now;
}

/// In ink, since a cause is no error. It is dashed if the move has been undone since.
void draw_ring(Scene& scene, Rect area, bool stands, std::int64_t index);

/// A value with a line through it.
void draw_struck(Scene& scene, Rect area, std::string_view text, const TextStyle& style);

/// Numbers from `first` above and beside a square board, which it fits into `area` and returns.
/// Those of `focus`, a row and a column, stand out.
Rect place_with_coordinates(Scene& scene, Rect area, int size, int first, Move focus);

inline constexpr float sum_height = 72;
/// The terms end to end, against their limit if there is one yet.
void draw_sum(Scene& scene, Rect area, const Explanation& why);

}  // namespace backtrack
