#pragma once

#include <span>
#include <string_view>

#include "core/search/search.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct CountsInput {
  const Search& now;
  const Search& end;  ///< At the last indexed step.
  bool complete = false;
  std::span<const std::string_view> preferred;  ///< Shown first, after nodes and tried.
};

/// The live counts, each beside the run's total; as many as fit.
void draw_counts(Scene& scene, Rect area, const CountsInput& input);

}  // namespace backtrack
