// The legend and the glossary, which explain the words and marks of the window.
#pragma once

#include "core/search/counts.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// The six words that every search has, in a row. Returns the width that it took.
float draw_legend(Scene& scene, Rect area, const Counts& run);

/// Those words with their meanings, the marks on the boards, and the counts.
void draw_glossary(Scene& scene, Rect area);

}  // namespace backtrack
