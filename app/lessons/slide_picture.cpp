#include "app/lessons/slide_picture.hpp"

#include "app/files/base64.hpp"
#include "core/text/input_error.hpp"
#include "visualizers/export/image_file.hpp"

namespace backtrack {
namespace {

constexpr int longest_stored_side = 4096;
constexpr int longest_opened_side = 10'000;

}  // namespace

SlidePicture::SlidePicture(std::string bytes)
    : bytes_(std::move(bytes)), hash_(std::hash<std::string>{}(bytes_)) {
  check_image(bytes_, longest_stored_side);
}

std::string SlidePicture::address() const {
  return fmt::format("data:image/{};base64,{}{}", bytes_.substr(1, 3) == "PNG" ? "png" : "jpeg",
                     to_base64(bytes_, base64_digits),
                     std::string((3 - bytes_.size() % 3) % 3, '='));
}

Image SlidePicture::decode() const { return decode_image(bytes_, longest_stored_side); }

std::shared_ptr<const SlidePicture> read_slide_picture(std::string_view address) {
  constexpr std::string_view mark = ";base64,";
  const std::size_t end = address.substr(0, 40).find(mark);
  if (!address.starts_with("data:") || end == std::string_view::npos)
    refuse(
        "a picture is kept in the lesson as data:image/png;base64,… and not as a file's name; Edit "
        "lesson puts one there");
  return std::make_shared<const SlidePicture>(
      from_base64(address.substr(end + mark.size()), base64_digits));
}

std::shared_ptr<const SlidePicture> picture_for_slide(std::string_view bytes) {
  // A browser keeps a megabyte of work, and a diagram looks best as a PNG.
  constexpr std::size_t most_png_bytes = 200'000;
  const Image image = shrunk_to_fit(decode_image(bytes, longest_opened_side), 1600, 1000);
  std::string png = encode_png(image);
  return std::make_shared<const SlidePicture>(png.size() <= most_png_bytes ? std::move(png)
                                                                           : encode_jpeg(image));
}

}  // namespace backtrack
