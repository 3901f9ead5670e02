// The strip under a pane: its search's depth profile, over that of a baseline at the same scale.
#pragma once

#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

struct StripInput {
  const RunSummary& run;
  Step node = 1;                           ///< The latest node that was entered.
  const DepthProfile* close_up = nullptr;  ///< Set if the user has zoomed in on a part.
  const NamedRun* baseline = nullptr;
  const RunSummary* before = nullptr;  ///< The run before the last toggle, for an outline.
  bool hides_ahead = false;
};

/// A search that is too small to see at that scale is drawn again below, magnified. Returns the
/// axis that converts a click to a node.
StepAxis draw_strip(Scene& scene, Rect area, const StripInput& input);

}  // namespace backtrack
