#include "app/gui/widgets/picture_texture.hpp"

#include <cstring>

#include "core/text/input_error.hpp"
#include "visualizers/export/image_file.hpp"

namespace backtrack {

void PictureTexture::upload(const Image& image) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (place_ != ImFontAtlasRectId_Invalid) atlas.RemoveCustomRect(place_);
  ImFontAtlasRect rect;
  place_ = atlas.AddCustomRect(image.width, image.height, &rect);
  if (place_ == ImFontAtlasRectId_Invalid) return;
  atlas.TexPixelsUseColors = true;
  const std::size_t width = image.width;
  for (int y = 0; y < image.height; ++y)
    std::memcpy(atlas.TexData->GetPixelsAt(rect.x, rect.y + y), &image.pixels[y * width],
                width * sizeof(Color));
}

bool PictureTexture::draw(const SlidePicture& picture, Rect area) {
  if (std::exchange(hash_, picture.hash()) != picture.hash()) {
    room_ = {};
    try {
      image_ = picture.decode();
    } catch (const InputError&) {
      image_.reset();
    }
  }
  if (!image_) return false;
  area = area.fitted(real(image_->width) / real(image_->height));
  // The atlas has no mipmaps, so the picture is shrunk to its size on the screen first.
  constexpr float longest_side = 2000;
  const float density = ImGui::GetIO().DisplayFramebufferScale.x;
  const Point room{std::min(area.w * density, longest_side),
                   std::min(area.h * density, longest_side)};
  if (std::exchange(room_, room) != room)
    upload(shrunk_to_fit(*image_, static_cast<int>(room.x), static_cast<int>(room.y)));
  const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasRect rect;
  if (!atlas.GetCustomRect(place_, &rect)) return false;
  // Half a pixel is left off each edge, where it would blend with its neighbours in the atlas.
  const ImVec2 edge{atlas.TexUvScale.x / 2, atlas.TexUvScale.y / 2};
  ImGui::GetWindowDrawList()->AddImage(
      atlas.TexRef, {area.x, area.y}, {area.right(), area.bottom()},
      {rect.uv0.x + edge.x, rect.uv0.y + edge.y}, {rect.uv1.x - edge.x, rect.uv1.y - edge.y});
  return true;
}

}  // namespace backtrack
