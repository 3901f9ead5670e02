// Shows a slide's picture. Its pixels go into ImGui's font atlas, so it needs no texture of its
// own.
#pragma once

#include <imgui.h>

#include <optional>

#include "app/lessons/slide_picture.hpp"

namespace backtrack {

class PictureTexture {
 public:
  /// Draws it in the middle of `area`, which is in pixels, and as large as fits. Returns false if
  /// the picture is damaged.
  bool draw(const SlidePicture& picture, Rect area);

 private:
  void upload(const Image& image);

  std::size_t hash_ = 0;
  std::optional<Image> image_;
  Point room_;  ///< The size that the pixels in the atlas were made for.
  ImFontAtlasRectId place_ = ImFontAtlasRectId_Invalid;
};

}  // namespace backtrack
