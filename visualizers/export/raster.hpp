#pragma once

#include <span>

#include "visualizers/export/image.hpp"
#include "visualizers/scene/scene.hpp"

namespace backtrack {

/// Paints shapes over the image with no graphics driver, at `scale` pixels to a layout unit.
void rasterise(Image& image, std::span<const Shape> shapes, const Typefaces& fonts, float scale);

}  // namespace backtrack
