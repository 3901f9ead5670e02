#include "visualizers/tree/layout.hpp"

#include <algorithm>
#include <limits>

namespace backtrack {
namespace {

/// How far a subtree reaches on one of its rows.
struct Reach {
  float left = 0;
  float right = 0;
};
using Contour = std::vector<Reach>;

/// Adds `next` on the right of `forest`, and returns where its root ends up.
float append(Contour& forest, const Contour& next) {
  float shift = forest.empty() ? 0 : std::numeric_limits<float>::lowest();
  for (std::size_t row = 0; row < std::min(forest.size(), next.size()); ++row) {
    shift = std::max(shift, forest[row].right - next[row].left);
  }
  for (std::size_t row = 0; row < next.size(); ++row) {
    if (row == forest.size()) forest.push_back({next[row].left + shift, 0});
    forest[row].right = next[row].right + shift;
  }
  return shift;
}

}  // namespace

std::vector<float> tidy_layout(const Outline& outline, std::span<const float> widths,
                               std::span<const int> spans) {
  const std::size_t count = outline.nodes.size();
  std::vector<float> x(count);  // Relative to the parent, until the last loop.
  std::vector<Contour> contours(count);
  for (std::size_t node = count; node-- > 0;) {
    const std::vector<int>& children = outline.nodes[node].children;
    Contour below;
    for (const int child : children) {
      x[child] = append(below, contours[child]);
      contours[child] = {};
    }
    const float middle = children.empty() ? 0 : x[children.back()] / 2;
    for (const int child : children) x[child] -= middle;
    contours[node].assign(spans.empty() || !children.empty() ? 1 : spans[node],
                          {-widths[node] / 2, widths[node] / 2});
    for (const Reach reach : below) {
      contours[node].push_back({reach.left - middle, reach.right - middle});
    }
  }
  for (std::size_t node = 1; node < count; ++node) x[node] += x[outline.nodes[node].parent];
  return x;
}

}  // namespace backtrack
