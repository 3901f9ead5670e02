// Graphs of up to six vertices, solved by trying every colouring.
#include <fmt/format.h>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

Case coloring_case(Random& random) {
  const int size = random.between(1, 6);
  std::vector<std::pair<int, int>> edges;
  std::string text;
  for (int vertex = 0; vertex < size; ++vertex) {
    text += fmt::format("{},", vertex);
    for (int other = 0; other < vertex; ++other) {
      if (random.below(2) == 0) continue;
      edges.emplace_back(vertex, other);
      text += fmt::format("{}-{},", vertex, other);
    }
  }
  const auto is_proper = [edges](const Numbers& color) {
    return std::ranges::none_of(edges,
                                [&](auto edge) { return color[edge.first] == color[edge.second]; });
  };
  if (random.below(2) == 0) {
    const int colors = random.between(1, 4);
    return renaming_case({text, {{"colors", std::to_string(colors)}}}, size, colors, is_proper);
  }
  int fewest = 1;
  while (count_assignments(size, fewest, false, is_proper) == 0) ++fewest;
  Case sample = renaming_case({text}, size, fewest, is_proper);
  sample.best = std::to_string(fewest);
  return sample;
}

const Oracle coloring_oracle("coloring", coloring_case);

}  // namespace
}  // namespace backtrack
