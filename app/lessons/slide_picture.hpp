// A picture on a slide. It is kept in the lesson's text, so that the lesson stands alone.
#pragma once

#include <memory>

#include "visualizers/export/raster.hpp"

namespace backtrack {

class SlidePicture {
 public:
  /// Takes the bytes of a PNG or a JPEG. Throws `InputError` if they are neither, or too large.
  explicit SlidePicture(std::string bytes);

  /// "data:image/png;base64,…", which is how both a lesson and a web page hold it.
  std::string address() const;
  /// Equal pictures have equal hashes.
  std::size_t hash() const { return hash_; }
  /// Throws `InputError` if it is damaged.
  Image decode() const;

 private:
  std::string bytes_;
  std::size_t hash_;
};

// Both throw `InputError`.
std::shared_ptr<const SlidePicture> read_slide_picture(std::string_view address);
/// Makes a user's file small enough for a slide. A photo loses its Exif data, such as where it was
/// taken.
std::shared_ptr<const SlidePicture> picture_for_slide(std::string_view bytes);

}  // namespace backtrack
