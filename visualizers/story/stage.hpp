// Shares out a pane's room by priority. The primary comes first; the rest shrinks to a strip.
#pragma once

#include "visualizers/scene/geometry.hpp"

namespace backtrack {

struct LayoutRequest {
  bool board = true;
  bool tree = true;
  bool tree_is_primary = false;
  bool swapped = false;  ///< The user has brought the other one forward.
  bool tree_if_one =
      false;  ///< If only one fits, it is the tree, which shows a view that was asked for.
  float board_height = 0;    ///< What the board needs before a tree gets any.
  float primary_height = 0;  ///< What any primary needs.
  float board_ratio = 1.25F;
  bool tree_needs_height = false;  ///< More than width, so it goes beside the board sooner.
};

/// A part that gets no room has an empty rectangle.
struct Stage {
  Rect board = {};
  Rect tree = {};
  Rect path = {};  ///< One line, in place of the tree.
};

Stage lay_out_stage(Rect area, const LayoutRequest& request);

}  // namespace backtrack
