#pragma once

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

inline constexpr float gutter = 8;

/// The panes, or the page that is open in their place.
void draw_view(Ui& ui, Workspace& workspace, Rect area);

}  // namespace backtrack
