// Where to draw the vertices of a graph that does not say.
#include <cmath>
#include <deque>
#include <numbers>

#include "core/problems/coloring/coloring.hpp"

namespace backtrack::coloring {
namespace {

/// Above this, the quadratic layout would delay the window, and the picture is a blur anyway.
constexpr int largest_laid_out = 600;

/// The number of edges from `source` to each vertex. A vertex that cannot be reached counts as a
/// little further than the furthest.
std::vector<float> distances_from(const Graph& graph, int source) {
  std::vector<float> distance(graph.names.size(), -1);
  distance[source] = 0;
  float furthest = 0;
  for (std::deque<int> queue{source}; !queue.empty(); queue.pop_front()) {
    furthest = distance[queue.front()];
    for (const int next : graph.neighbours[queue.front()]) {
      if (distance[next] >= 0) continue;
      distance[next] = furthest + 1;
      queue.push_back(next);
    }
  }
  std::ranges::replace(distance, -1.F, std::max(furthest, 2.F) + 1);
  return distance;
}

/// Stress majorization: each vertex in turn moves to where its distances on the page best match
/// its distances in the graph.
void relax(const Graph& graph, std::vector<Place>& places) {
  const int size = graph.size();
  std::vector<std::vector<float>> distance(places.size());
  for (int vertex = 0; vertex < size; ++vertex) distance[vertex] = distances_from(graph, vertex);
  for (int round = std::clamp(4'000'000 / (size * size), 15, 200); round > 0; --round) {
    for (int i = 0; i < size; ++i) {
      Place sum;
      float weights = 0;
      for (int j = 0; j < size; ++j) {
        if (i == j) continue;
        const float wanted = std::max(distance[i][j], distance[j][i]);
        const Place apart{places[i].x - places[j].x, places[i].y - places[j].y};
        const float stretch = wanted / std::sqrt(apart.x * apart.x + apart.y * apart.y + 1e-6F);
        const float weight = 1 / (wanted * wanted);
        sum = {sum.x + weight * (places[j].x + apart.x * stretch),
               sum.y + weight * (places[j].y + apart.y * stretch)};
        weights += weight;
      }
      places[i] = {sum.x / weights, sum.y / weights};
    }
  }
}

/// Vertices with much the same neighbours come to rest on each other, so this pushes them apart.
void separate(std::vector<Place>& places) {
  constexpr float least_gap = 0.8F;  // As a share of an edge's length.
  for (int round = 0; round < 30; ++round) {
    for (Place& a : places) {
      for (Place& b : places) {
        const float gap = std::hypot(a.x - b.x, a.y - b.y);
        if (gap == 0 || gap >= least_gap) continue;
        const float push = (least_gap - gap) / gap / 2;
        const Place shift{(a.x - b.x) * push, (a.y - b.y) * push};
        a = {a.x + shift.x, a.y + shift.y};
        b = {b.x - shift.x, b.y - shift.y};
      }
    }
  }
}

/// Moves the vertices to the nearest free cells of a grid, best connected first. That keeps the
/// shape, but gives the crowded middle of a large graph room to be read.
void spread(const Graph& graph, std::vector<Place>& places) {
  const int side = static_cast<int>(std::ceil(std::sqrt(1.7 * graph.size())));
  const auto [left, right] = std::ranges::minmax(places, {}, &Place::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Place::y);
  std::vector<Place> cells;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const float across =
          (static_cast<float>(column) + (row % 2 == 0 ? 0 : 0.5F)) / static_cast<float>(side);
      cells.push_back(
          {std::lerp(left.x, right.x, across),
           std::lerp(top.y, bottom.y, static_cast<float>(row) / static_cast<float>(side - 1))});
    }
  }
  std::multimap<int, int, std::greater<>> by_degree;
  for (int vertex = 0; vertex < graph.size(); ++vertex)
    by_degree.emplace(graph.degree(vertex), vertex);
  for (const auto& entry : by_degree) {
    Place& place = places[entry.second];
    const auto nearest = std::ranges::min_element(cells, {}, [&](Place cell) {
      return (cell.x - place.x) * (cell.x - place.x) + (cell.y - place.y) * (cell.y - place.y);
    });
    place = *nearest;
    cells.erase(nearest);
  }
}

std::vector<Place> lay_out(const Graph& graph) {
  const int size = graph.size();
  const int columns = static_cast<int>(std::ceil(std::sqrt(size)));
  std::vector<Place> places;
  for (int vertex = 0; vertex < size; ++vertex) {
    const float angle = 2 * std::numbers::pi_v<float> * (static_cast<float>(vertex) - 0.5F) /
                        static_cast<float>(size);
    const std::div_t cell = std::div(vertex, columns);
    places.push_back(size > largest_laid_out
                         ? Place{static_cast<float>(cell.rem), static_cast<float>(cell.quot)}
                         : Place{std::sin(angle), -std::cos(angle)});
  }
  // In a small, dense graph no edge hides behind a vertex if all stand on a circle.
  const bool dense = size <= 24 && 4 * graph.edge_count() >= Step{size} * (size - 1);
  if (size < 3 || size > largest_laid_out || dense) return places;
  relax(graph, places);
  size > 24 ? spread(graph, places) : separate(places);
  return places;
}

}  // namespace

const std::vector<Place>& Graph::places() const {
  if (!given_places.empty()) return given_places;
  std::call_once(layout->done, [this] { layout->places = lay_out(*this); });
  return layout->places;
}

}  // namespace backtrack::coloring
