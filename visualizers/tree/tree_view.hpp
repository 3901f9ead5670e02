// Draws the search tree at one step. tree_plan.hpp lays it out, and tree_view.cpp paints it.
#pragma once

#include <optional>

#include "core/replay/outliner.hpp"
#include "visualizers/board/problem_view.hpp"
#include "visualizers/tree/camera.hpp"

namespace backtrack {

/// Paper has no tooltips and no scrolling, so it gets every label, and the tree at its natural
/// size.
enum class TreeMedium : std::uint8_t { screen, paper, worksheet };

struct TreeInput {
  const Outline& outline;
  const Search& search;
  TreeLook look;
  Rect area;
  /// Without a camera the whole tree is fitted in, leaving out some rows if it is too deep.
  std::optional<TreeCamera> camera = {};
  /// The fitted camera of a tree beside this one. Both are then drawn at the smaller scale.
  std::optional<TreeCamera> peer = {};
  TreeMedium medium = TreeMedium::screen;
  /// A student is asked which waiting node is next, so they can be picked and the queue is not
  /// sorted.
  bool asks = false;
};

struct TreeCameras {
  TreeCamera used;
  TreeCamera fitted;  ///< The camera that fits this tree, regardless of the user and the peer.
};
TreeCameras draw_tree(Scene& scene, const TreeInput& input);

/// The area that the tree needs on paper.
Point natural_size(Scene& scene, const TreeInput& input);

/// About as many leaves as can be read side by side in this width.
int leaves_that_fit(float width, TreeLook look);

/// What to put in the outline of a tree that is to be drawn in `area`.
OutlineLimits limits_for(Rect area, const Search& search, TreeLook look);

}  // namespace backtrack
