#pragma once

#include <string>
#include <vector>

#include "visualizers/scene/theme.hpp"

namespace backtrack {

struct Image {
  Image(int columns, int rows, Color background)
      : width(columns),
        height(rows),
        pixels(static_cast<std::size_t>(columns) * rows, background) {}

  Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<Color> pixels;  ///< Row by row from the top.
};

std::string encode_png(const Image& image);

/// "0B6CC2"
std::string hex_digits(Color color);

}  // namespace backtrack
