// The sum behind a step, drawn as a bar. written_sum.hpp has the same in rows.
#pragma once

#include "core/analysis/explanation.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The height in which any board can show its sum.
inline constexpr float sum_height = 108;
inline constexpr float sum_bar_height = 72;

/// "27.5 < best 31", or only the total if there is no limit.
std::string against_limit(const Term& total, const std::optional<Term>& limit);

/// Draws the terms of a sum end to end as a bar, with a line at their limit if there is one.
void draw_sum(Scene& scene, Rect area, const Explanation& why);

}  // namespace backtrack
