// A pane's own search as a strip, at one scale with the run that it is measured against.
#pragma once

#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

struct NamedRun {
  std::string name;  ///< "no heuristics"
  RunSummary summary;
};

struct StripInput {
  const RunSummary& run;
  Step node = 1;                           ///< The latest that was entered.
  const DepthProfile* close_up = nullptr;  ///< If only a part is on show.
  const NamedRun* baseline = nullptr;
  const RunSummary* before = nullptr;  ///< The run before the last toggle, for an outline.
  bool hides_ahead = false;
};

/// A search that is too small to see at that scale is drawn again below, magnified. Returns where
/// the nodes are that a click would mean.
StepAxis draw_strip(Scene& scene, Rect area, const StripInput& input);

/// "286× fewer nodes than 49,559", or as much of it as fits, on the right of `area`. Returns the
/// width that it took.
float draw_saving(Scene& scene, Rect area, const Saving& saving);

}  // namespace backtrack
