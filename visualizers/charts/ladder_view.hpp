// The ladder shows what each heuristic saves. Each rung is a search with one more heuristic than
// the rung above it, and all are drawn at one scale.
#pragma once

#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

inline constexpr std::string_view ladder_title = "What each heuristic saves";
inline constexpr std::string_view ladder_key =
    "Across: nodes, in order. Down: depth. One scale. Ratios are to the top rung.";

/// Each rung is compared with the first. Those past `shown` have only their names. A rung is a
/// hotspot whose target is its index.
void draw_ladder(Scene& scene, Rect area, std::span<const NamedRun> rungs, std::size_t shown);

}  // namespace backtrack
