// What a run saves, as two labelled bars: its own nodes, and those of its baseline. If those are
// equal, the bars show the candidates tried instead.
#pragma once

#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

inline constexpr float saving_bars_height = 42;

struct SavingBars {
  const NamedRun& own;
  const NamedRun& baseline;
  const Counts& now;  ///< The work done by this step is the dark part of the run's bar.
  const RunSummary* before = nullptr;  ///< The run before the last flip of a switch.
  /// False if the two answer different questions. Then nothing is called a saving.
  bool is_comparable = true;
};

void draw_saving_bars(Scene& scene, Rect area, const SavingBars& bars);

}  // namespace backtrack
