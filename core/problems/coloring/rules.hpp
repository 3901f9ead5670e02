// Graph colouring: give each vertex a colour that none of its neighbours has. A move is (vertex,
// colour).
//
// To find the fewest colours, it deepens: it starts from a lower bound, and allows one more colour
// each time the search fails.
#pragma once

#include "core/problems/coloring/coloring.hpp"
#include "core/search/rules.hpp"

namespace backtrack::coloring {

enum class Pick : std::uint8_t { fewest, degree, first };
enum class Propagate : std::uint8_t { none, forward, arc };

struct Options {
  Pick pick = Pick::fewest;
  Propagate propagate = Propagate::none;
  bool symmetry = true;
  Find find = Find::first;
  Candidates candidates = Candidates::all;
  bool operator==(const Options&) const = default;
};

inline constexpr int uncolored = -1;

class Rules {
 public:
  /// The colours still to try for one vertex.
  struct Choices {
    int vertex = 0;
    int color = 0;
    int end = 0;
    bool empty() const { return color == end; }
  };

  NodeStatus examine() const {
    if (colored_ == graph_->size()) return NodeStatus::solution();
    return options_.propagate == Propagate::none ? NodeStatus::branch() : forward_checking();
  }

  Choices branch() const {
    if (options_.pick == Pick::first) return branch_on(first_uncolored());
    return branch_on(options_.pick == Pick::fewest ? dsatur() : largest_degree());
  }
  Choices branch_on(int vertex) const { return {vertex, first_candidate_from(vertex, 0), colors_}; }

  Candidate next(Choices& choices) const {
    const Move move{choices.vertex, choices.color};
    choices.color = first_candidate_from(move.var, move.value + 1);
    // Unused colours are interchangeable, so only the first of them is worth trying.
    if (options_.symmetry && move.value > used_) {
      choices.color = choices.end;
      return {move, Reason::symmetry};
    }
    return {move, is_free(move.var, move.value) ? Reason::none : Reason::conflict};
  }

  void play(Move move) {
    color_of_[move.var] = move.value;
    ++colored_;
    if (uses_[move.value]++ == 0) ++used_;
    for (const int neighbour : graph_->neighbours[move.var]) {
      if (blockers_[slot(neighbour, move.value)]++ == 0) ++saturation_[neighbour];
    }
  }
  void undo(Move move) {
    for (const int neighbour : graph_->neighbours[move.var]) {
      if (--blockers_[slot(neighbour, move.value)] == 0) --saturation_[neighbour];
    }
    if (--uses_[move.value] == 0) --used_;
    --colored_;
    color_of_[move.var] = uncolored;
  }

  /// Whether no neighbour has the colour.
  bool is_free(int vertex, int color) const { return blockers_[slot(vertex, color)] == 0; }
  int colors_left(int vertex) const { return colors_ - saturation_[vertex]; }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Graph> graph, Options options);

  Find find() const { return options_.find; }
  std::vector<int> open_variables() const;
  bool deepen() {
    if (colors_ == most_colors_) return false;
    ++colors_;
    return true;
  }
  int memory() const { return colors_; }
  void recall(int colors) { colors_ = colors; }

  // The state, for the narration and the board.

  bool is_used(int color) const { return uses_[color] > 0; }
  /// Whether the search looks at the colours left for vertices that it has not reached yet.
  bool keeps_domains() const {
    return options_.propagate != Propagate::none || options_.pick == Pick::fewest ||
           options_.candidates == Candidates::remaining;
  }
  const Options& options() const { return options_; }
  const Graph& graph() const { return *graph_; }
  int colors() const { return colors_; }
  int used() const { return used_; }
  int color_of(int vertex) const { return color_of_[vertex]; }
  bool operator==(const Rules&) const = default;

 private:
  std::size_t slot(int vertex, int color) const {
    return static_cast<std::size_t>(vertex) * most_colors_ + color;
  }
  int first_candidate_from(int vertex, int color) const {
    if (options_.candidates == Candidates::all) return color;
    while (color < colors_ && !is_free(vertex, color)) ++color;
    return color;
  }
  // The heuristics, in rules.cpp.
  NodeStatus forward_checking() const;
  int first_uncolored() const;
  int largest_degree() const;
  int dsatur() const;

  std::shared_ptr<const Graph> graph_;
  Options options_;
  int colors_ = 0;       ///< How many colours may be used now.
  int most_colors_ = 0;  ///< Deepening stops here.
  int colored_ = 0;
  int used_ = 0;  ///< How many colours are in use.
  std::vector<int> color_of_;
  std::vector<int> uses_;                ///< For each colour, how many vertices have it.
  std::vector<std::uint16_t> blockers_;  ///< By vertex and colour: the neighbours that have it.
  std::vector<int> saturation_;          ///< For each vertex, how many colours its neighbours have.
};

/// Bounds on the fewest colours: the size of a clique is a lower bound, and the number that greedy
/// colouring uses is an upper bound.
struct ColorBounds {
  int clique = 0;
  int greedy = 0;
};
ColorBounds color_bounds(const Graph& graph);

}  // namespace backtrack::coloring
