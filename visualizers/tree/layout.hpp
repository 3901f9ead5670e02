// Gives each node of a tree its horizontal position.
#pragma once

#include <span>
#include <vector>

#include "core/replay/outliner.hpp"

namespace backtrack {

/// Reingold and Tilford's tidy layout: siblings are pushed as close as their outlines allow, and
/// each parent is centred over its children. Returns each node's x, with the top node at 0.
/// A leaf with an entry in `spans` keeps its width clear for that many rows.
std::vector<float> tidy_layout(const Outline& outline, std::span<const float> widths,
                               std::span<const int> spans = {});

}  // namespace backtrack
