// Exports a scene as SVG.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "visualizers/export/sheet.hpp"

namespace backtrack {

/// Text stays text, so that it can be searched and edited.
std::string encode_svg(const Sheet& sheet);

/// A group of shapes. If it has a `clip`, only what lies inside that shows.
struct Layer {
  std::vector<Shape> shapes;
  std::optional<Rect> clip = {};
};
std::string encode_svg(std::span<const Layer> layers, Point size, Color paper);

}  // namespace backtrack
