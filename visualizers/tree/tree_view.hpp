// The search tree as it stands at one step.
#pragma once

#include <optional>

#include "core/replay/outliner.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// How much a node says: all of its figures, its face, or nothing unless it is on the path.
enum class TreeDetail : std::uint8_t { figures, faces, dots };

struct TreeCamera {
  Point top;         ///< Where the top node is, from the corner of the area.
  float spread = 1;  ///< Scales distances across.
  float row_gap = 50;
  float size = 1;  ///< Scales nodes, and text as far as that stays readable.
  TreeDetail detail = TreeDetail::faces;
  Point fold_unit = {};  ///< The size of a fold of one node; area is in proportion to nodes.

  bool operator==(const TreeCamera&) const = default;
  /// Zooms by `factor`, as far as is useful, keeping `pivot` (from the same corner) in place.
  [[nodiscard]] TreeCamera zoomed(float factor, Point pivot) const;
};

/// Paper has no tooltips and no scrolling, so it gets every label, and the tree at its natural
/// size.
enum class TreeMedium : std::uint8_t { screen, paper, worksheet };

struct TreeInput {
  const Outline& outline;
  const Search& search;
  TreeLook look;
  Rect area;
  /// Without one, the whole tree is fitted in, less some levels if it is too deep.
  std::optional<TreeCamera> camera = {};
  /// The fitted view of another tree; both are then drawn at the smaller scale.
  std::optional<TreeCamera> peer = {};
  TreeMedium medium = TreeMedium::screen;
  bool asks = false;  ///< Which waiting node is next: so they can be picked, and are not sorted.
};

struct TreeCameras {
  TreeCamera used;
  TreeCamera fitted;  ///< What this tree alone would have liked.
};
TreeCameras draw_tree(Scene& scene, const TreeInput& input);

/// The area that the tree needs on paper.
Point natural_size(Scene& scene, const TreeInput& input);

/// About as many leaves as can be read side by side in this width.
int leaves_that_fit(float width, TreeLook look);

/// What to put in the outline of a tree that is to be drawn in `area`.
OutlineLimits limits_for(Rect area, const Search& search, TreeLook look);

/// The current path in words, for where there is room for one line only.
void draw_path(Scene& scene, Rect area, const Search& search);

}  // namespace backtrack
