// Line and bar charts, with axes and legends.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct Datum {
  double x = 0;
  double y = 0;
  double margin = 0;         ///< Half the height of the error band here.
  bool is_estimate = false;  ///< The line that leads to it is dashed.
};

struct Series {
  std::string name;
  Color color;
  std::vector<Datum> data;
  std::optional<Datum> cursor = {};
};

struct Axis {
  std::string title;
  bool logarithmic = false;
  bool from_zero = true;  ///< If false, it starts a little below the least value.
};

struct LineChart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series = {};
  std::string_view when_empty = {};
};
/// Each series has its own mark as well as its colour.
void draw_line_chart(Scene& scene, Rect area, const LineChart& chart);

/// A group of horizontal bars for each category; a series' `x` is the index of a category.
struct BarChart {
  std::string title;
  std::string unit;
  std::vector<std::string> categories = {};
  std::vector<Series> series = {};
  std::string_view when_empty = {};
};
void draw_bar_chart(Scene& scene, Rect area, const BarChart& chart);

}  // namespace backtrack
