// The legend and the glossary, which explain the words and marks of the window.
#pragma once

#include "core/search/counts.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Draws the six main kinds of step in a row. Returns the width that they took.
float draw_legend(Scene& scene, Rect area, const Counts& run);

/// Explains the kinds of step, the marks on the boards, the field's terms and the counts.
void draw_glossary(Scene& scene, Rect area);

}  // namespace backtrack
