// Divides a pane between the board and the tree. One of them is the primary, and gets its room
// first. The other shrinks to a strip if it must.
#pragma once

#include "visualizers/scene/geometry.hpp"

namespace backtrack {

struct LayoutRequest {
  bool board = true;
  bool tree = true;
  bool tree_is_primary = false;
  bool swapped = false;  ///< The user has made the other one the primary.
  /// If only one fits, show the tree, because the user has asked for one of its views.
  bool tree_if_one = false;
  float board_height = 0;    ///< The height that the board needs before the tree gets any.
  float primary_height = 0;  ///< The height that the primary needs, whichever it is.
  float board_ratio = 1.25F;
  /// The tree needs height more than width, so it goes beside the board in a narrower pane.
  bool tree_needs_height = false;
};

/// A part that gets no room has an empty rectangle.
struct Stage {
  Rect board = {};
  Rect tree = {};
  Rect path = {};  ///< One line that names the path, in place of the tree.
};

Stage lay_out_stage(Rect area, const LayoutRequest& request);

}  // namespace backtrack
