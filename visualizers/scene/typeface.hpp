// The program's fonts, measured without a window so that screen and export lay text out alike.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct stbtt_fontinfo;

namespace backtrack {

enum class Font : std::uint8_t { regular, medium, bold, mono, icons, symbols };
inline constexpr std::size_t font_count = 6;

/// Sizes are em sizes, as in CSS. What a font lacks is taken from `Font::symbols`.
class Typefaces {
 public:
  Typefaces();
  ~Typefaces();

  static std::string_view file_of(Font font);

  float width(std::string_view text, Font font, float size) const;
  /// `text`, ending in an ellipsis if it had to be cut to fit.
  std::string shortened(std::string_view text, Font font, float size, float room) const;
  std::vector<std::string> wrapped(std::string_view text, Font font, float size, float room) const;

  /// From the top of a line to its baseline, and to its bottom, in ems.
  float ascent(Font font) const;
  float line_height(Font font) const;
  /// From the middle of a capital letter down to the baseline, in ems.
  static constexpr float middle = 0.36F;

  struct Glyph {
    const stbtt_fontinfo* font;
    int index;
    float scale;    ///< From font units to ems.
    float advance;  ///< In ems.
  };
  Glyph glyph(char32_t character, Font font) const;

 private:
  struct Face;
  const Face& face(Font font) const;

  std::vector<Face> faces_;
};

}  // namespace backtrack
