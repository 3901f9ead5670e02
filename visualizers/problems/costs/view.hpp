// What the boards of assignment and of the tour both show, and the matrix that both draw.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/problems/costs/narration.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::costs {

/// A node, as entries of the matrix.
struct CostSight {
  const Matrix& matrix;
  std::vector<Edge> standing = {};
  Breakdown bound = {};
  std::vector<Edge> best = {};  ///< Of the best solution so far.
  std::optional<Edge> focus = {};
  EventKind kind = EventKind::start;  ///< Of the event on show.
  /// Whether a solution below the node could still use the entry.
  std::function<bool(Edge)> is_open = [](Edge) { return true; };

  [[nodiscard]] Tone standing_tone(const Theme& theme) const {
    return kind == EventKind::solution ? theme.solution : theme.guess;
  }
  [[nodiscard]] Tone bound_tone(const Theme& theme) const {
    return kind == EventKind::cut ? theme.prune : theme.guess;
  }
};

/// The least room in which the matrix has all its numbers.
Point legible_size(const Scene& scene, const Matrix& matrix);
/// Writes the names round a grid that it fits into `area`, and returns the grid.
Rect place_cost_grid(Scene& scene, Rect area, const Matrix& matrix);
void draw_costs(Scene& scene, Rect grid, const CostSight& sight);
/// Draws the sum and the key to the marks, and returns the room that is left for pictures, if any.
Rect draw_sum_and_key(Scene& scene, const BoardInput& input, const CostSight& sight,
                      std::string_view standing);

/// The editor of a matrix. Null if the matrix is too large.
std::unique_ptr<Draft> matrix_draft(const Matrix& matrix);

}  // namespace backtrack::costs
