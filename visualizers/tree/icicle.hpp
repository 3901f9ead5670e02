// The whole search at once: each node is a bar under its parent, as wide as the steps it took.
#pragma once

#include "core/timeline/tree_index.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Shows the silhouette's range. The silhouette stands in for nodes too narrow to draw.
void draw_icicle(Scene& scene, Rect area, TreeIndex& index, const Silhouette& silhouette,
                 const Search& search, bool hides_ahead = false);

}  // namespace backtrack
