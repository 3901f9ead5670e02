// How a tree is panned and zoomed.
#pragma once

#include <algorithm>
#include <cstdint>

#include "visualizers/scene/geometry.hpp"

namespace backtrack {

/// How much text has room: all labels and notes, only the nodes' faces, or only those of the path.
enum class TreeDetail : std::uint8_t { labels, faces, dots };

struct TreeCamera {
  Point top;         ///< Where the top node is, measured from the corner of the area.
  float spread = 1;  ///< Scales horizontal distances.
  float row_gap = 50;
  float size = 1;  ///< Scales nodes, and text as far as that stays readable.
  TreeDetail detail = TreeDetail::faces;
  Point fold_unit = {};  ///< The size of a fold of one node. A fold's area grows with its nodes.

  bool operator==(const TreeCamera&) const = default;

  /// Zooms by `factor`, within limits. `pivot`, which is measured like `top`, stays in place.
  TreeCamera zoomed(float factor, Point pivot) const {
    factor = std::clamp(size * factor, 0.15F, 3.F) / size;
    const bool gains_faces = detail == TreeDetail::dots && size * factor > 1.5F;
    return {.top = pivot + (top - pivot) * factor,
            .spread = spread * factor,
            .row_gap = row_gap * factor,
            .size = size * factor,
            .detail = gains_faces ? TreeDetail::faces : detail,
            .fold_unit = fold_unit};
  }
};

}  // namespace backtrack
