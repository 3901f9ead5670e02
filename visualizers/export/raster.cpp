// Every shape becomes polygons, which stb's glyph rasteriser fills with exact coverage.
#include "visualizers/export/raster.hpp"

#include <stb_image_write.h>
#include <stb_truetype.h>

#include <numbers>

#include "core/text/encoding.hpp"
#include "visualizers/scene/dashes.hpp"

namespace backtrack {
namespace {

using Polygon = std::vector<Point>;

Polygon rounded_rectangle(Rect box, float radius) {
  radius = std::max(0.F, std::min({radius, box.w / 2, box.h / 2}));
  const Rect centres = box.inset(radius);
  const int pieces = std::clamp(static_cast<int>(std::sqrt(radius) * 2), 1, 16);
  Polygon polygon;
  float quarter = 0;
  for (const Point centre :
       {centres.at(1, 1), centres.at(0, 1), centres.at(0, 0), centres.at(1, 0)}) {
    for (int piece = 0; piece <= pieces; ++piece) {
      const float angle = (quarter + real(piece) / real(pieces)) * std::numbers::pi_v<float> / 2;
      polygon.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
    }
    ++quarter;
  }
  return polygon;
}

Polygon thick_line(Point from, Point to, float width) {
  const Point along = (to - from).unit() * (width / 2);
  const Point across{-along.y, along.x};
  return {from + across, to + across, to - across, from - across};
}

class Rasteriser {
 public:
  Rasteriser(Image& image, const Typefaces& fonts, float scale)
      : image_(image), fonts_(fonts), scale_(scale) {}

  void paint(const Shape& shape) {
    const Point a = shape.a * scale_;
    const Point b = shape.b * scale_;
    switch (shape.kind) {
      case Shape::Kind::box: paint_box({a.x, a.y, b.x - a.x, b.y - a.y}, shape); break;
      case Shape::Kind::line: stroke({a, b}, shape); break;
      case Shape::Kind::triangle:
        fill({{a, b, shape.c * scale_}}, shape.fill_color);
        stroke({a, b, shape.c * scale_, a}, shape);
        break;
      case Shape::Kind::text: paint_text(shape); break;
    }
  }

 private:
  void paint_box(Rect box, const Shape& shape) {
    if (box.w <= 0 || box.h <= 0) return;
    const float radius = shape.radius * scale_;
    if (radius <= 0) {  // Neighbouring cells meet without a seam only on whole pixels.
      box = {std::round(box.x), std::round(box.y), std::round(box.right()) - std::round(box.x),
             std::round(box.bottom()) - std::round(box.y)};
    }
    Polygon outline = rounded_rectangle(box, radius);
    fill({outline}, shape.fill_color);
    if (shape.dash > 0) {
      outline.push_back(outline.front());
      stroke(outline, shape);
      return;
    }
    const float half = shape.stroke_width * scale_ / 2;
    Polygon hole = rounded_rectangle(box.inset(half), radius - half);
    std::ranges::reverse(hole);
    fill({rounded_rectangle(box.inset(-half), radius > 0 ? radius + half : 0), hole},
         shape.stroke_color);
  }

  void stroke(const Polygon& path, const Shape& shape) {
    std::vector<Polygon> pieces;
    const auto add = [&](Point from, Point to) {
      pieces.push_back(thick_line(from, to, shape.stroke_width * scale_));
    };
    if (shape.dash > 0) {
      for_each_dash(path, std::max(2.F, shape.dash * scale_), add);
    } else {
      for (std::size_t i = 1; i < path.size(); ++i) add(path[i - 1], path[i]);
    }
    fill(pieces, shape.stroke_color);
  }

  void fill(const std::vector<Polygon>& polygons, Color color) {
    if (color.a == 0 || polygons.empty()) return;
    Rect bounds = Rect::around(polygons.front().front(), 0, 0);
    for (const Polygon& polygon : polygons) {
      for (const Point point : polygon) bounds = bounds.united(Rect::around(point, 0, 0));
    }
    const int left = std::max(0, static_cast<int>(bounds.x));
    const int top = std::max(0, static_cast<int>(bounds.y));
    const int width = std::min(image_.width, static_cast<int>(bounds.right()) + 1) - left;
    const int height = std::min(image_.height, static_cast<int>(bounds.bottom()) + 1) - top;
    if (width <= 0 || height <= 0) return;

    // stb's coordinates have 16 bits, which are spread over the shape's bounds.
    const float unit = std::max({bounds.w, bounds.h, 1.F}) / 32000;
    std::vector<stbtt_vertex> vertices;
    for (const Polygon& polygon : polygons) {
      for (const Point& point : polygon) {
        stbtt_vertex& vertex = vertices.emplace_back();
        vertex.type = &point == polygon.data() ? STBTT_vmove : STBTT_vline;
        vertex.x = static_cast<short>(std::lround((point.x - bounds.x) / unit));
        vertex.y = static_cast<short>(std::lround((point.y - bounds.y) / unit));
      }
    }
    coverage_.assign(static_cast<std::size_t>(width) * height, 0);
    stbtt__bitmap bitmap{width, height, width, coverage_.data()};
    stbtt_Rasterize(&bitmap, 0.3F, vertices.data(), static_cast<int>(vertices.size()), unit, unit,
                    bounds.x, bounds.y, left, top, 0, nullptr);
    blend(left, top, width, color);
  }

  void paint_text(const Shape& shape) {
    const float size = shape.radius * scale_;
    const float width = fonts_.width(shape.text, shape.font, size);
    float pen = shape.a.x * scale_ - width * share_before(shape.align);
    const auto baseline =
        static_cast<int>(std::lround(shape.a.y * scale_ + size * Typefaces::middle));
    for (std::string_view text = shape.text; !text.empty();) {
      const Typefaces::Glyph glyph = fonts_.glyph(take_character(text), shape.font);
      const float scale = glyph.scale * size;
      const float shift = pen - std::floor(pen);
      int left = 0;
      int top = 0;
      int right = 0;
      int bottom = 0;
      stbtt_GetGlyphBitmapBoxSubpixel(glyph.font, glyph.index, scale, scale, shift, 0, &left, &top,
                                      &right, &bottom);
      if (right > left && bottom > top) {
        coverage_.assign(static_cast<std::size_t>(right - left) * (bottom - top), 0);
        stbtt_MakeGlyphBitmapSubpixel(glyph.font, coverage_.data(), right - left, bottom - top,
                                      right - left, scale, scale, shift, 0, glyph.index);
        blend(static_cast<int>(std::floor(pen)) + left, baseline + top, right - left,
              shape.fill_color);
      }
      pen += glyph.advance * size;
    }
  }

  /// Lays `color` on the image through `coverage_`, which has rows of this width.
  void blend(int left, int top, int width, Color color) {
    const int rows = static_cast<int>(coverage_.size()) / width;
    for (int y = std::max(top, 0); y < std::min(top + rows, image_.height); ++y) {
      for (int x = std::max(left, 0); x < std::min(left + width, image_.width); ++x) {
        const int alpha = coverage_[(y - top) * width + x - left] * color.a / 255;
        if (alpha == 0) continue;
        const auto over = [alpha](int below, int above) {
          return static_cast<std::uint8_t>((below * (255 - alpha) + above * alpha + 127) / 255);
        };
        Color& pixel = image_.at(x, y);
        pixel = {over(pixel.r, color.r), over(pixel.g, color.g), over(pixel.b, color.b), 255};
      }
    }
  }

  Image& image_;
  const Typefaces& fonts_;
  float scale_;
  std::vector<unsigned char> coverage_;
};

constexpr int channels = 4;

void append_to_string(void* target, void* data, int size) {
  static_cast<std::string*>(target)->append(static_cast<const char*>(data),
                                            static_cast<std::size_t>(size));
}

}  // namespace

void rasterise(Image& image, std::span<const Shape> shapes, const Typefaces& fonts, float scale) {
  Rasteriser rasteriser(image, fonts, scale);
  for (const Shape& shape : shapes) rasteriser.paint(shape);
}

std::string encode_png(const Image& image) {
  std::string bytes;
  stbi_write_png_to_func(append_to_string, &bytes, image.width, image.height, channels,
                         image.pixels.data(), 0);
  return bytes;
}

std::string encode_jpeg(const Image& image) {
  constexpr int quality = 85;
  std::string bytes;
  stbi_write_jpg_to_func(append_to_string, &bytes, image.width, image.height, channels,
                         image.pixels.data(), quality);
  return bytes;
}

}  // namespace backtrack
