// Draws a whole search as a depth profile: its nodes in order from left to right, and their depth
// downwards. The larger the shape, the more work the search did.
#pragma once

#include "core/analysis/saving.hpp"
#include "visualizers/charts/step_axis.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct NamedRun {
  std::string name;  ///< "No heuristics"
  RunSummary summary;
};

/// The nodes and the depth that fill a whole area. Shapes that share a scale can be compared.
struct ShapeScale {
  double nodes = 1;
  int depth = 0;

  void include(const RunSummary& run) {
    nodes = std::max(nodes, run.size());
    depth = std::max(depth, run.depth());
  }
  /// The part of `area` that this many nodes fill; never too thin to see.
  Rect part(Rect area, double count) const {
    return area.take_left(std::max(3.F, area.w * real(count / nodes)));
  }
  float bottom_of(Rect area, int row) const {
    return area.y + area.h * real(row + 1) / real(depth + 1);
  }
};

struct ShapeLook {
  Color color;
  std::optional<float> cursor = {};  ///< What lies to the right of this x is drawn pale.
  bool hides_ahead = false;          ///< What lies to the right of the cursor is left out instead.
  bool marks_solutions = true;
  std::string_view part = {};  ///< For `Shape::tag`.
};

/// Draws the columns across `area`. Each is solid down to its shallowest row, and paler from there
/// to its deepest.
void draw_columns(Scene& scene, Rect area, std::span<const Column> columns, ShapeScale scale,
                  const ShapeLook& look);
/// Draws a run, and returns the area that it fills. A part that was only estimated is a dashed box.
Rect draw_shape_of(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale,
                   const ShapeLook& look);
/// Draws only the lower edge of the run's shape.
void draw_outline(Scene& scene, Rect area, const RunSummary& run, ShapeScale scale, Color color);

/// Green for fewer, and red for more.
Color color_of(const Theme& theme, const Saving& saving);

/// "12 ms". It is empty if the measurement cannot be trusted.
std::string time_text(const SearchTime& time);

}  // namespace backtrack
