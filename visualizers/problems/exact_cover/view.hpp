// The parts of exact cover's view: two pictures of dancing links, and the state that they show.
#pragma once

#include "core/problems/exact_cover/dance.hpp"
#include "core/problems/exact_cover/exact_cover.hpp"
#include "visualizers/board/parts.hpp"

namespace backtrack::exact_cover {

/// The links at a step, or part of the way through one.
class LinkState {
 public:
  explicit LinkState(const BoardInput& input);

  const Rules& rules;
  const Matrix& matrix;
  Event event;
  Explanation why;
  bool answerable;
  std::optional<LinkChange> change;  ///< The single change on show.
  std::vector<int> chosen;           ///< The options that have been chosen.

  const Links& links() const { return partial_ ? *partial_ : *whole_; }
  /// Whether the node's neighbours point to it; for a header, whether its item is uncovered.
  bool is_linked(int node) const;
  /// Whether the search could still choose it.
  bool is_live(int option) const;
  bool is_chosen(int option) const { return std::ranges::count(chosen, option) > 0; }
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
  /// "30 of 2,056 options"; empty if nothing is left out.
  std::string caption(const Excerpt& excerpt) const;

 private:
  const Links* whole_;
  std::optional<Links> partial_;
  std::vector<bool> covered_;
};

void draw_matrix(Scene& scene, Rect area, const LinkState& state, const HeatMap& heat);
void draw_mesh(Scene& scene, Rect area, const LinkState& state);

std::unique_ptr<Draft> make_draft(const Instance& instance);

}  // namespace backtrack::exact_cover
