// Turns a scene into pixels, and those into a PNG or a JPEG.
#pragma once

#include <span>

#include "visualizers/scene/scene.hpp"

namespace backtrack {

struct Image {
  Image(int columns, int rows, Color background)
      : width(columns),
        height(rows),
        pixels(static_cast<std::size_t>(columns) * rows, background) {}

  Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }

  int width;
  int height;
  std::vector<Color> pixels;  ///< Row by row from the top.
};

/// Paints shapes over the image with no graphics driver, at `scale` pixels to a layout unit.
void rasterise(Image& image, std::span<const Shape> shapes, const Typefaces& fonts, float scale);

std::string encode_png(const Image& image);
std::string encode_jpeg(const Image& image);

}  // namespace backtrack
