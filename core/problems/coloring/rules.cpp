// Colouring's heuristics, and the bounds on the number of colours.
#include "core/problems/coloring/rules.hpp"

#include <algorithm>
#include <numeric>

namespace backtrack::coloring {
namespace {

std::vector<int> neighbours_among(const Graph& graph, int vertex, const std::vector<int>& others) {
  std::vector<int> common;
  std::ranges::set_intersection(others, graph.neighbours[vertex], std::back_inserter(common));
  return common;
}

/// Grows a clique greedily from `seed`, and returns its size. It adds the vertex that has the most
/// neighbours among the candidates. While there are many candidates, it goes by degree, which is
/// cheaper.
int clique_from(const Graph& graph, int seed) {
  int size = 1;
  for (std::vector<int> candidates = graph.neighbours[seed]; !candidates.empty(); ++size) {
    const int next = std::ranges::max(candidates, {}, [&](int vertex) {
      return candidates.size() > 64 ? graph.neighbours[vertex].size()
                                    : neighbours_among(graph, vertex, candidates).size();
    });
    candidates = neighbours_among(graph, next, candidates);
  }
  return size;
}

/// The uncoloured vertex with the highest `rank`. The first wins a tie.
[[gnu::noinline]] int best_uncolored(const std::vector<int>& color_of, auto rank) {
  int best = -1;
  for (int vertex = 0; vertex < std::ssize(color_of); ++vertex) {
    if (color_of[vertex] == uncolored && (best < 0 || rank(vertex) > rank(best))) best = vertex;
  }
  return best;
}

}  // namespace

ColorBounds color_bounds(const Graph& graph) {
  std::vector<int> by_degree(graph.names.size());
  std::iota(by_degree.begin(), by_degree.end(), 0);
  std::ranges::stable_sort(by_degree, {}, [&](int vertex) { return -graph.degree(vertex); });

  constexpr std::size_t seeds = 32;
  ColorBounds bounds;
  for (const int seed : std::span(by_degree).first(std::min(seeds, by_degree.size()))) {
    bounds.clique = std::max(bounds.clique, clique_from(graph, seed));
  }

  std::vector<int> color_of(by_degree.size(), graph.size());
  std::vector<int> blocked_for(by_degree.size() + 1, -1);
  for (const int vertex : by_degree) {
    for (const int neighbour : graph.neighbours[vertex]) blocked_for[color_of[neighbour]] = vertex;
    color_of[vertex] = 0;
    while (blocked_for[color_of[vertex]] == vertex) ++color_of[vertex];
    bounds.greedy = std::max(bounds.greedy, color_of[vertex] + 1);
  }
  return bounds;
}

Rules::Rules(std::shared_ptr<const Graph> graph, Options options)
    : graph_(std::move(graph)),
      options_(options),
      color_of_(graph_->names.size(), uncolored),
      saturation_(graph_->names.size()) {
  const ColorBounds bounds =
      graph_->colors ? ColorBounds{*graph_->colors, *graph_->colors} : color_bounds(*graph_);
  colors_ = bounds.clique;
  most_colors_ = bounds.greedy;
  uses_.resize(static_cast<std::size_t>(most_colors_));
  blockers_.resize(slot(graph_->size(), 0));
}

/// Cuts the node if any vertex has no colour left. For arc consistency it also forces a vertex that
/// has one left. That is enough, since an edge can rule out a colour only when one end has no
/// other.
[[gnu::noinline]] NodeStatus Rules::forward_checking() const {
  int forced_vertex = -1;
  for (int vertex = 0; vertex < graph_->size(); ++vertex) {
    if (color_of_[vertex] != uncolored) continue;
    if (colors_left(vertex) == 0) return NodeStatus::cut(Reason::wipeout, {vertex, -1});
    if (colors_left(vertex) == 1 && forced_vertex < 0) forced_vertex = vertex;
  }
  if (options_.propagate != Propagate::arc || forced_vertex < 0) return NodeStatus::branch();
  int color = 0;
  while (!is_free(forced_vertex, color)) ++color;
  return NodeStatus::forced({forced_vertex, color}, Reason::naked_single);
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> vertices;
  for (int vertex = 0; vertex < graph_->size(); ++vertex) {
    if (color_of_[vertex] == uncolored) vertices.push_back(vertex);
  }
  return vertices;
}

int Rules::first_uncolored() const {
  return static_cast<int>(std::ranges::find(color_of_, uncolored) - color_of_.begin());
}

int Rules::largest_degree() const {
  return best_uncolored(color_of_, [this](int vertex) { return graph_->degree(vertex); });
}

/// Brélaz's DSATUR: the vertex with the most colours among its neighbours, then the largest degree.
int Rules::dsatur() const {
  return best_uncolored(color_of_,
                        [this](int v) { return std::pair(saturation_[v], graph_->degree(v)); });
}

}  // namespace backtrack::coloring
