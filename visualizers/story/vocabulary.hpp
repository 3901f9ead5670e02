// The glossary, which explains the words and marks of the window.
#pragma once

#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Explains the kinds of step, the marks on the boards, the field's terms and the counts.
void draw_glossary(Scene& scene, Rect area);

}  // namespace backtrack
