// The matrix of costs, which the boards of assignment and of the salesman both draw and edit.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/problems/costs/narration.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack::costs {

/// The entries of the matrix that are marked at one node of the search.
struct MatrixMarks {
  const Matrix& matrix;
  std::vector<Edge> chosen = {};
  Breakdown bound = {};
  std::vector<Edge> best = {};  ///< The entries of the best solution so far.
  std::optional<Edge> focus = {};
  EventKind kind = EventKind::start;  ///< The kind of the event on show.
  /// Whether a solution below the node could still use the entry.
  std::function<bool(Edge)> is_open = [](Edge) { return true; };

  Tone chosen_tone(const Theme& theme) const {
    return kind == EventKind::solution ? theme.solution : theme.guess;
  }
  Tone bound_tone(const Theme& theme) const {
    return kind == EventKind::cut ? theme.prune : theme.guess;
  }
};

/// The smallest size at which every entry's number can be read.
Point legible_size(const Scene& scene, const Matrix& matrix);
/// Fits the grid into `area`, writes the names of its rows and columns round it, and returns it.
Rect place_cost_grid(Scene& scene, Rect area, const Matrix& matrix);
void draw_costs(Scene& scene, Rect grid, const MatrixMarks& marks);
/// Writes out the node's bound, and adds the marks to the key. Returns the room that is left, if
/// any. `rules` are those at the event that `why` explains.
Rect draw_bound(Scene& scene, Rect area, const BranchAndBound& rules, const MatrixMarks& marks,
                const Explanation& why);

/// The editor of a matrix. Null if the matrix is too large.
std::unique_ptr<Draft> matrix_draft(const Matrix& matrix);

}  // namespace backtrack::costs
