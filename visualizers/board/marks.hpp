// How every board shows a cause: ring what the step rests on, join it to what it rules out, and
// dim the rest.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The opacity of a piece that plays no part in the step.
inline constexpr float dimmed = 0.5F;

Tone tone_of(const Theme& theme, const Explanation& why);
bool is_cause(const Explanation& why, int var);

/// The rules as they were at the event that is explained, which may be an earlier one.
template <class Rules>
const Rules& rules_at(const Explanation& why, const Rules& now) {
  return why.then ? *why.then->rules_as<Rules>() : now;
}

/// Rings a cause. The ring is not red, since a cause is no error. It is dashed if its move is
/// undone.
void draw_ring(Scene& scene, Rect area, bool stands, std::int64_t index);

/// Writes a value with a line through it.
void draw_struck(Scene& scene, Rect area, std::string_view text, const TextStyle& style);

/// Fits a square board into `area` and returns it. Its rows and columns are numbered from `first`,
/// and the row and column of `focus` stand out.
Rect place_with_coordinates(Scene& scene, Rect area, int size, int first, Move focus);

}  // namespace backtrack
