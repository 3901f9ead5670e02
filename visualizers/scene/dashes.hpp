// Cuts a path into dashes, so that the window and the exports dash lines alike.
#pragma once

#include <algorithm>
#include <span>

#include "visualizers/scene/geometry.hpp"

namespace backtrack {

/// The length of a gap, as a share of the length of a dash.
inline constexpr float dash_gap = 0.8F;

/// Calls `draw(from, to)` for each straight piece of the dashes along `path`.
void for_each_dash(std::span<const Point> path, float dash, auto draw) {
  float start = 0;  // Where the next dash starts, measured along the current segment.
  for (std::size_t i = 1; i < path.size(); ++i) {
    const float length = (path[i] - path[i - 1]).length();
    const Point direction = (path[i] - path[i - 1]).unit();
    while (start < length) {
      draw(path[i - 1] + direction * std::max(start, 0.F),
           path[i - 1] + direction * std::min(start + dash, length));
      if (start + dash > length) break;
      start += dash * (1 + dash_gap);
    }
    start -= length;
  }
}

}  // namespace backtrack
