// The parts of exact cover's view: the puzzle, two pictures of dancing links, and the state that
// those two show.
#pragma once

#include "core/problems/exact_cover/dance.hpp"
#include "core/problems/exact_cover/exact_cover.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/problems/exact_cover/branching.hpp"

namespace backtrack::exact_cover {

/// The links at a step, or part of the way through one.
class LinkState {
 public:
  explicit LinkState(const BoardInput& input);

  const Rules& rules;
  const Matrix& matrix;
  Event event;
  Explanation why;
  Branching branching;
  bool answerable;
  std::optional<LinkChange> change;  ///< The single change on show.

  const Links& links() const { return partial_ ? *partial_ : *whole_; }
  /// Whether the node's neighbours point to it; for a header, whether its item is uncovered.
  bool is_linked(int node) const;
  /// Whether the search could still choose it.
  bool is_live(int option) const;
  bool is_chosen(int option) const { return std::ranges::count(branching.standing, option) > 0; }
  int option_of(int node) const { return matrix.option_of_entry(links().entry_of(node)); }
  int first_node(int option) const { return links().node_of(matrix.start_of(option)); }

  /// The rows and columns to draw, in order. If not all fit, those that matter most to this step.
  struct Excerpt {
    std::vector<int> options;
    std::vector<int> items;

    // Each of these gives -1 for what is left out.
    int row_of(int option) const;
    int column_of(int item) const;
  };
  Excerpt excerpt(int rows, int columns) const;
  /// Writes "showing 30 of 2,056 options" if anything is left out, and adds to the key what the
  /// headings of a puzzle's columns mean.
  void describe(Scene& scene, Rect line, const Excerpt& excerpt) const;
  /// The option's name, short enough to stand beside its row.
  std::string row_name(int option) const;
  /// The widths that suit the options' names and the items' headings, the same at every step.
  float name_width(const Scene& scene) const;
  float heading_width(const Scene& scene) const;

 private:
  const Links* whole_;
  std::optional<Links> partial_;
  std::vector<bool> covered_;
};

/// The item that both options have, for an option that is ruled out by a chosen one.
int shared_item(const Matrix& matrix, const Cause& cause);

/// The board with its pieces, the pieces that are left, and the ways to cover the current item.
void draw_tiling(Scene& scene, Rect area, const BoardInput& input, const Branching& branching);
/// Only the board and the pieces that `played` has placed.
void draw_plain_tiling(Scene& scene, Rect area, const Matrix& matrix,
                       std::span<const Event> played);
/// The Sudoku or chessboard, with the ways to cover the current item and what rules out the rest.
void draw_origin(Scene& scene, Rect area, const BoardInput& input, const Branching& branching);
/// Only that board, with the moves of `played`.
void draw_plain_origin(Scene& scene, Rect area, const Matrix& matrix,
                       std::span<const Event> played);

void draw_matrix(Scene& scene, Rect area, const LinkState& state, const HeatMap& heat);
void draw_mesh(Scene& scene, Rect area, const LinkState& state);

std::unique_ptr<Draft> make_draft(const Instance& instance);

}  // namespace backtrack::exact_cover
