#include "visualizers/scene/typeface.hpp"

#include <stb_truetype.h>

#include "assets/assets.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace backtrack {

struct Typefaces::Face {
  stbtt_fontinfo info{};
  float scale = 0;
  float ascent = 0;
  float line_height = 0;
  std::array<float, 128> ascii_advance{};
};

Typefaces::Typefaces() : faces_(font_count) {
  for (std::size_t font = 0; font < font_count; ++font) {
    Face& face = faces_[font];
    const std::string_view file = file_of(static_cast<Font>(font));
    stbtt_InitFont(&face.info, reinterpret_cast<const unsigned char*>(file.data()), 0);
    face.scale = stbtt_ScaleForMappingEmToPixels(&face.info, 1);
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(&face.info, &ascent, &descent, nullptr);
    face.ascent = static_cast<float>(ascent) * face.scale;
    face.line_height = static_cast<float>(ascent - descent) * face.scale;
  }
  for (std::size_t font = 0; font < font_count; ++font) {
    for (char32_t c = 0; c < 128; ++c) {
      faces_[font].ascii_advance[c] = glyph(c, static_cast<Font>(font)).advance;
    }
  }
}

Typefaces::~Typefaces() = default;

std::string_view Typefaces::file_of(Font font) {
  constexpr std::array names{"fonts/regular", "fonts/medium", "fonts/bold",
                             "fonts/mono",    "fonts/icons",  "fonts/symbols"};
  return assets::file(names.at(static_cast<std::size_t>(font)));
}

const Typefaces::Face& Typefaces::face(Font font) const {
  return faces_[static_cast<std::size_t>(font)];
}
float Typefaces::ascent(Font font) const { return face(font).ascent; }
float Typefaces::line_height(Font font) const { return face(font).line_height; }

Typefaces::Glyph Typefaces::glyph(char32_t character, Font font) const {
  const auto code = static_cast<int>(character);
  const bool missing = stbtt_FindGlyphIndex(&face(font).info, code) == 0;
  const Face& source = face(missing ? Font::symbols : font);
  const int index = stbtt_FindGlyphIndex(&source.info, code);
  int advance = 0;
  stbtt_GetGlyphHMetrics(&source.info, index, &advance, nullptr);
  // A glyph from the fallback font is scaled to the same line height, as in the window's font
  // atlas.
  const float scale = source.scale * face(font).line_height / source.line_height;
  return {&source.info, index, scale, static_cast<float>(advance) * scale};
}

float Typefaces::width(std::string_view text, Font font, float size) const {
  float ems = 0;
  while (!text.empty()) {
    const char32_t c = take_character(text);
    ems += c < 128 ? face(font).ascii_advance[c] : glyph(c, font).advance;
  }
  return ems * size;
}

std::string Typefaces::shortened(std::string_view text, Font font, float size, float room) const {
  if (width(text, font, size) <= room + 0.5F) return std::string(text);
  room -= width("…", font, size);
  std::string kept;
  while (!text.empty()) {
    std::string character;
    append_utf8(character, take_character(text));
    room -= width(character, font, size);
    if (room < 0) break;
    kept += character;
  }
  return kept + "…";
}

std::vector<std::string> Typefaces::wrapped(std::string_view text, Font font, float size,
                                            float room) const {
  std::vector<std::string> lines;
  for (const Line& paragraph : split_lines(text)) {
    lines.emplace_back();
    float used = 0;
    for (const std::string_view word : split_words(paragraph.text)) {
      const float needed = width(word, font, size);
      if (used > 0 && used + needed > room) {
        lines.emplace_back();
        used = 0;
      }
      lines.back() += (used > 0 ? " " : "") + shortened(word, font, size, room);
      used += needed + width(" ", font, size);
    }
  }
  return lines;
}

}  // namespace backtrack
