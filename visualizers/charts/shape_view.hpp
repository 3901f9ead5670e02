// A whole search as a shape. Across is its nodes in order, and down is depth, so area is work.
#pragma once

#include "core/analysis/saving.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// What the whole of an area stands for. Shapes that share one are to scale.
struct ShapeScale {
  double nodes = 1;
  int depth = 0;

  void include(const RunSummary& run) {
    nodes = std::max(nodes, run.size());
    depth = std::max(depth, run.depth());
  }
  /// The part of `area` that this many nodes fill; never too thin to see.
  [[nodiscard]] Rect part(Rect area, double count) const {
    return area.take_left(std::max(3.F, area.w * real(count / nodes)));
  }
  [[nodiscard]] float bottom_of(Rect area, int row) const {
    return area.y + area.h * real(row + 1) / real(depth + 1);
  }
};

struct ShapeLook {
  Color color;
  std::optional<float> cursor = {};  ///< What lies right of this is pale...
  bool hides_ahead = false;          ///< ...or is left out.
  bool marks_solutions = true;
  std::string_view part = {};  ///< For `Shape::tag`.
};

/// The columns fill the width of `area`. Solid is what a column never rose above, and paler what it
/// reached.
void draw_columns(Scene& scene, Rect area, std::span<const Column> columns, ShapeScale scale,
                  const ShapeLook& look);
/// At `scale`. What was estimated but not searched is a dashed box. Returns the area that it fills.
Rect draw_shape_of(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale,
                   const ShapeLook& look);
/// The lower edge alone.
void draw_outline(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale, Color color);

/// Green for fewer, and red for more.
Color color_of(const Theme& theme, const Saving& saving);

}  // namespace backtrack
