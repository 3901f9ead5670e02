#include "visualizers/export/image.hpp"

#include <fmt/format.h>
#include <stb_image_write.h>

namespace backtrack {

std::string hex_digits(Color color) {
  return fmt::format("{:02X}{:02X}{:02X}", color.r, color.g, color.b);
}

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data),
                                              static_cast<std::size_t>(size));
  };
  constexpr int channels = 4;
  stbi_write_png_to_func(append, &bytes, image.width, image.height, channels, image.pixels.data(),
                         0);
  return bytes;
}

}  // namespace backtrack
