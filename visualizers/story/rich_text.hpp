// The subset of Markdown that slides may use: **bold**, `code`, and lists.
#pragma once

#include "visualizers/scene/scene.hpp"

namespace backtrack {

enum class Emphasis : std::uint8_t { none, bold, code };

struct Phrase {
  std::string text;
  Emphasis emphasis = Emphasis::none;

  bool operator==(const Phrase&) const = default;
};

struct Paragraph {
  std::string marker;  ///< If it is an item of a list: "•" or "2.".
  std::vector<Phrase> phrases;
};

using RichText = std::vector<Paragraph>;

/// The length of the "- " or "2. " that makes the line an item of a list, or 0.
std::size_t list_marker_length(std::string_view line);
/// Makes a paragraph of each line. A mark that is never closed is plain text.
RichText rich_text(std::string_view text, bool has_markup);
bool uses_markup(std::string_view text);

/// Wraps from the top of `area`.
void draw_rich_text(Scene& scene, Rect area, const RichText& text, const TextStyle& style);
float rich_text_height(const Scene& scene, float width, const RichText& text,
                       const TextStyle& style);
std::string html_of(const RichText& text);

}  // namespace backtrack
