// What each heuristic saves: one search under another, at one scale.
#pragma once

#include "visualizers/charts/strip.hpp"

namespace backtrack {

inline constexpr std::string_view ladder_title = "What each heuristic saves";
inline constexpr std::string_view ladder_key =
    "Across: nodes, in order. Down: depth. One scale. Ratios are to the top rung.";

/// Each is measured against the first. Those past `shown` have only their names. A rung is a
/// hotspot, with its index as the target.
void draw_ladder(Scene& scene, Rect area, std::span<const NamedRun> rungs, std::size_t shown);

}  // namespace backtrack
