// Graph colouring: the instance, and the problem's entry in the catalog.
#pragma once

#include <mutex>
#include <optional>

#include "core/catalog/problem.hpp"

namespace backtrack::coloring {

inline constexpr int max_vertices = 10'000;
inline constexpr int max_colors = 1'000;

/// Where a vertex is drawn, in any unit.
struct Place {
  float x = 0;
  float y = 0;
};

struct Graph {
  std::vector<std::string> names;
  std::vector<std::vector<int>> neighbours;  ///< Sorted, with no repeats or loops.
  std::optional<int> colors = {};            ///< Empty to find the fewest.
  std::vector<Place> given_places = {};      ///< For every vertex, or for none.

  int size() const { return static_cast<int>(names.size()); }
  int degree(int vertex) const { return static_cast<int>(neighbours[vertex].size()); }
  std::int64_t edge_count() const;
  /// The given places, or else a layout that is worked out on first use.
  const std::vector<Place>& places() const;

  struct Layout {
    std::once_flag done;
    std::vector<Place> places;
  };
  std::shared_ptr<Layout> layout = std::make_shared<Layout>();
};

Problem problem();
std::unique_ptr<MoveValidator> make_validator(const Instance& instance, const Settings& settings);
void read(ParseContext& context);
InstanceText write_text(const Graph& graph);
std::string summarise(const Graph& graph);
std::unique_ptr<Search> start_search(const std::shared_ptr<const Graph>& graph,
                                     const Settings& settings);

}  // namespace backtrack::coloring
