#pragma once

#include <map>
#include <span>
#include <string_view>

#include "core/search/search.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct CountsInput {
  const Search& now;
  const Search& end;  ///< At the last indexed step.
  bool complete = false;
  std::span<const std::string_view>
      preferred;  ///< The last to be left out, but for nodes and tried.
  bool hides_totals = false;
  float reserved = 0;  ///< On the right of the first row.
  /// A cache of the best value by the number of solutions, since an answer may be long to write
  /// out.
  std::map<Step, std::string>* bests = nullptr;
  bool shows_memory = false;
};

inline constexpr float counts_row_height = 26;

/// "5 of 22 nodes": as many counts as fit, always in one order.
void draw_counts(Scene& scene, Rect area, const CountsInput& input);

}  // namespace backtrack
