#include "visualizers/export/image.hpp"

#include <stb_image_write.h>

namespace backtrack {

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
