// What the boards of assignment and of the tour both show, and the matrix that both draw.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/problems/costs/narration.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {

/// A node, as entries of the matrix.
struct CostSight {
  const costs::Matrix& matrix;
  std::vector<costs::Edge> standing = {};
  costs::Breakdown bound = {};
  std::vector<costs::Edge> best = {};  ///< Of the best solution so far.
  std::optional<costs::Edge> focus = {};
  EventKind kind = EventKind::start;  ///< Of the event on show.
  /// Whether a solution below the node could still use the entry.
  std::function<bool(costs::Edge)> is_open = [](costs::Edge) { return true; };

  [[nodiscard]] Tone standing_tone(const Theme& theme) const {
    return kind == EventKind::solution ? theme.solution : theme.guess;
  }
  [[nodiscard]] Tone bound_tone(const Theme& theme) const {
    return kind == EventKind::cut ? theme.prune : theme.guess;
  }
};

/// The least room in which the matrix has all its numbers.
Point legible_size(const Scene& scene, const costs::Matrix& matrix);
/// Writes the names round a grid that it fits into `area`, and returns the grid.
Rect place_cost_grid(Scene& scene, Rect area, const costs::Matrix& matrix);
void draw_costs(Scene& scene, Rect grid, const CostSight& sight);
/// Draws the sum and the key to the marks, and returns the room that is left for pictures, if any.
Rect draw_sum_and_key(Scene& scene, const BoardInput& input, const CostSight& sight,
                      std::string_view standing);

}  // namespace backtrack
