#include "visualizers/export/image_file.hpp"

#include <stb_image.h>

#include <memory>

#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

using namespace std::string_view_literals;

const stbi_uc* data_of_image(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// A camera stores its picture as it was held, and says in an Exif field how far to turn it.
int quarter_turns_of(std::string_view bytes) {
  const std::string_view exif =
      bytes.substr(std::min(bytes.substr(0, 100).find("Exif"), bytes.size()), 2000);
  // The field's tag, type and count, in either order of bytes. Its value follows.
  for (const std::string_view field : {"\x01\x12\0\3\0\0\0\1\0"sv, "\x12\x01\3\0\1\0\0\0"sv}) {
    const std::size_t at = exif.find(field);
    if (at == std::string_view::npos || at + field.size() == exif.size()) continue;
    const char orientation = exif[at + field.size()];
    return orientation == 6 ? 1 : orientation == 3 ? 2 : orientation == 8 ? 3 : 0;
  }
  return 0;
}

Image turned_clockwise(const Image& image) {
  Image turned(image.height, image.width, {});
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) turned.at(image.height - 1 - y, x) = image.at(x, y);
  }
  return turned;
}

Color mean_of(const Image& image, int left, int top, int right, int bottom) {
  std::array<int, 3> sums{};
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const Color pixel = image.at(x, y);
      sums = {sums[0] + pixel.r, sums[1] + pixel.g, sums[2] + pixel.b};
    }
  }
  const auto mean = [&](int sum) {
    return static_cast<std::uint8_t>(sum / ((right - left) * (bottom - top)));
  };
  return {mean(sums[0]), mean(sums[1]), mean(sums[2]), 255};
}

}  // namespace

bool is_image_file(std::string_view bytes) {
  return bytes.starts_with("\x89PNG\r\n") || bytes.starts_with("\xff\xd8\xff");
}

void check_image(std::string_view bytes, int longest_side) {
  if (!is_image_file(bytes)) refuse("a picture must be a PNG or a JPEG");
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data_of_image(bytes), static_cast<int>(bytes.size()), &width, &height,
                            nullptr) == 0)
    refuse("this picture is damaged");
  if (std::max(width, height) > longest_side)
    refuse("this picture has {}×{} pixels, and a side may have {}", width, height,
           with_commas(longest_side));
}

Image decode_image(std::string_view bytes, int longest_side) {
  check_image(bytes, longest_side);
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data_of_image(bytes), static_cast<int>(bytes.size()), &width, &height,
                            nullptr, 4),
      stbi_image_free);
  if (!pixels) refuse("this picture is damaged");
  Image image(width, height, {});
  const stbi_uc* next = pixels.get();
  for (Color& pixel : image.pixels) {
    const auto on_white = [alpha = next[3]](int part) {
      return static_cast<std::uint8_t>(255 - (255 - part) * alpha / 255);
    };
    pixel = {on_white(next[0]), on_white(next[1]), on_white(next[2]), 255};
    next += 4;
  }
  for (int turns = quarter_turns_of(bytes); turns > 0; --turns) image = turned_clockwise(image);
  return image;
}

Image shrunk_to_fit(const Image& image, int width, int height) {
  const float scale =
      std::min({1.F, real(width) / real(image.width), real(height) / real(image.height)});
  const auto scaled = [scale](int side) {
    return std::max(1, static_cast<int>(real(side) * scale));
  };
  Image small(scaled(image.width), scaled(image.height), {});
  const auto across = [&](int x) { return x * image.width / small.width; };
  const auto down = [&](int y) { return y * image.height / small.height; };
  for (int y = 0; y < small.height; ++y) {
    for (int x = 0; x < small.width; ++x)
      small.at(x, y) = mean_of(image, across(x), down(y), across(x + 1), down(y + 1));
  }
  return small;
}

}  // namespace backtrack
