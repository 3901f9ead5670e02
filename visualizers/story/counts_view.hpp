// The row of counts under a pane, such as "5 of 22 nodes".
#pragma once

#include <map>
#include <span>
#include <string_view>

#include "core/search/search.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct CountsInput {
  const Search& now;
  const Search& end;  ///< The same search, at the last step that is known.
  bool complete = false;
  /// The counts to keep where room is short, after nodes and tried.
  std::span<const std::string_view> preferred;
  bool hides_totals = false;
  float reserved = 0;  ///< The width to leave free on the right of the first row.
  /// Caches the best value by the number of solutions, since writing out an answer can be slow.
  std::map<Step, std::string>* bests = nullptr;
  bool shows_memory = false;
};

inline constexpr float counts_row_height = 26;

/// Draws as many counts as fit, always in the same order.
void draw_counts(Scene& scene, Rect area, const CountsInput& input);

}  // namespace backtrack
