// What a run saves, as two labelled bars: its own nodes, and those of its baseline.
#pragma once

#include "visualizers/charts/shape_view.hpp"

namespace backtrack {

inline constexpr float saving_bars_height = 42;

struct SavingBars {
  const NamedRun& own;
  const NamedRun& baseline;
  Step node = 0;  ///< The nodes that the run has entered by now. They are the dark part of its bar.
  /// False if the two answer different questions. Then nothing is called a saving.
  bool is_comparable = true;
};

void draw_saving_bars(Scene& scene, Rect area, const SavingBars& bars);

}  // namespace backtrack
