// Reads PNG and JPEG files, for the pictures on slides.
#pragma once

#include "visualizers/export/raster.hpp"

namespace backtrack {

/// Whether the bytes begin as a PNG or a JPEG does.
bool is_image_file(std::string_view bytes);

// These two throw `InputError` if the file is damaged, or if a side has more than `longest_side`
// pixels.
void check_image(std::string_view bytes, int longest_side);
/// The picture upright, and on white where it is transparent.
Image decode_image(std::string_view bytes, int longest_side);

/// Makes it small enough to fit, by averaging. It is never made larger.
Image shrunk_to_fit(const Image& image, int width, int height);

}  // namespace backtrack
