// Divides a pane between the board and the tree. A wide pane shows both. A narrow one shows its
// main picture, which is the board unless the tree is primary.
#pragma once

#include "visualizers/scene/geometry.hpp"

namespace backtrack {

inline constexpr float least_tree_height = 170;

struct LayoutRequest {
  bool board = true;
  bool tree = true;
  bool tree_is_primary = false;
  bool board_is_tree = false;  ///< Then only one of them is shown.
  bool tree_in_front = false;  ///< If only one is shown, it is the tree.
  bool may_stack = false;      ///< A tall pane may show one above the other.
  float board_height = 0;      ///< The height that the board needs before the tree gets any.
  float board_ratio = 1.25F;
  /// The tree needs height more than width, so it goes beside the board in a narrower pane.
  bool tree_needs_height = false;
  bool tree_needs_width = false;  ///< Its nodes have words in them.
};

/// A part that gets no room has an empty rectangle.
struct Stage {
  Rect board = {};
  Rect tree = {};
  Rect sum = {};  ///< Under a primary tree, the board shrinks to the sum behind the step.
};

Stage lay_out_stage(Rect area, const LayoutRequest& request);

}  // namespace backtrack
