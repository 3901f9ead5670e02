#include "visualizers/story/rich_text.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/text/escaping.hpp"
#include "core/text/lines.hpp"

namespace backtrack {
namespace {

std::vector<Phrase> phrases_of(std::string_view line) {
  std::vector<Phrase> phrases(1);
  while (!line.empty()) {
    const std::string_view mark = line.starts_with("**") ? "**" : line.starts_with('`') ? "`" : "";
    // In "2 ** n", the stars do not start bold text.
    const bool opens = !mark.empty() && line.size() > mark.size() && line[mark.size()] != ' ';
    const std::size_t close = opens ? line.find(mark, mark.size() + 1) : std::string_view::npos;
    if (close == std::string_view::npos) {
      phrases.back().text += line.front();
      line.remove_prefix(1);
    } else {
      phrases.push_back({std::string(line.substr(mark.size(), close - mark.size())),
                         mark == "`" ? Emphasis::code : Emphasis::bold});
      phrases.emplace_back();
      line.remove_prefix(close + mark.size());
    }
  }
  std::erase(phrases, Phrase());
  return phrases;
}

/// Some words in one font on one line. `at` is their left end, at the middle of the line's height.
struct Piece {
  Point at;
  std::string text;
  TextStyle style;
};

class Typesetter {
 public:
  Typesetter(const Scene& scene, float width, const RichText& text, const TextStyle& style)
      : scene_(scene), width_(width), style_(style) {
    for (const Paragraph& paragraph : text) {
      indent_ = paragraph.marker.empty()
                    ? 0
                    : std::max(1.5F * style.size,
                               scene.width(paragraph.marker, style) + 0.5F * style.size);
      new_line();
      if (indent_ > 0) pieces.push_back({{0.2F * style.size, pen_.y}, paragraph.marker, style});
      for (const Phrase& phrase : paragraph.phrases) add(phrase);
    }
  }

  std::vector<Piece> pieces;
  float height = 0;

 private:
  void new_line() {
    const float step = style_.size * Scene::line_spacing;
    pen_ = {indent_, height + step / 2};
    height += step;
  }

  void add(const Phrase& phrase) {
    TextStyle style = style_;
    if (phrase.emphasis == Emphasis::bold) style.font = Font::bold;
    if (phrase.emphasis == Emphasis::code) style.font = Font::mono;
    bool continues = false;
    for (std::string_view rest = phrase.text; !rest.empty();) {
      const std::string_view word = rest.substr(0, rest.find(' ', 1));  // With the space before it.
      rest.remove_prefix(word.size());
      const bool is_mark = word.size() == 1 && word != " ";  // A full stop stays with its word.
      if (pen_.x > indent_ && pen_.x + scene_.width(word, style) > width_ && !is_mark) {
        new_line();
        continues = false;
      }
      const std::string_view bare = continues ? word : trimmed(word);
      if (bare.size() < word.size() && pen_.x > indent_) pen_.x += scene_.width(" ", style_);
      if (!std::exchange(continues, true)) pieces.push_back({pen_, "", style});
      pieces.back().text +=
          scene_.fonts().shortened(bare, style.font, style.size, width_ - indent_);
      pen_.x = pieces.back().at.x + scene_.width(pieces.back().text, style);
    }
  }

  const Scene& scene_;
  float width_;
  TextStyle style_;
  float indent_ = 0;
  Point pen_;
};

}  // namespace

std::size_t list_marker_length(std::string_view line) {
  if (line.starts_with("- ") || line.starts_with("* ")) return 2;
  const std::size_t digits = line.find_first_not_of("0123456789");
  return (digits == 1 || digits == 2) && line.size() > digits + 2 &&
                 line.substr(digits).starts_with(". ")
             ? digits + 2
             : 0;
}

RichText rich_text(std::string_view text, bool has_markup) {
  RichText paragraphs;
  for (const std::string_view line : split_words(text, "\n")) {
    const std::size_t marker = has_markup ? list_marker_length(line) : 0;
    paragraphs.push_back(
        {std::string(marker == 2 ? "•" : trimmed(line.substr(0, marker))),
         has_markup ? phrases_of(line.substr(marker)) : std::vector{Phrase{std::string(line)}}});
  }
  return paragraphs;
}

bool uses_markup(std::string_view text) {
  return html_of(rich_text(text, true)) != html_of(rich_text(text, false));
}

void draw_rich_text(Scene& scene, Rect area, const RichText& text, const TextStyle& style) {
  Typesetter set(scene, area.w, text, style);
  for (Piece& piece : set.pieces) {
    const Point at = area.at(0, 0) + piece.at;
    if (piece.style.font == Font::mono)
      scene
          .box({at.x - 2, at.y - style.size * 0.6F, scene.width(piece.text, piece.style) + 4,
                style.size * 1.2F},
               4)
          .fill(scene.theme().well);
    scene.text(at, std::move(piece.text), piece.style);
  }
}

float rich_text_height(const Scene& scene, float width, const RichText& text,
                       const TextStyle& style) {
  return Typesetter(scene, width, text, style).height;
}

std::string html_of(const RichText& text) {
  std::string html;
  for (const Paragraph& paragraph : text) {
    html += paragraph.marker.empty()
                ? "<p>"
                : fmt::format("<p class=item><span>{}</span>", paragraph.marker);
    for (const auto& [words, emphasis] : paragraph.phrases) {
      const std::string_view tag = emphasis == Emphasis::bold ? "b" : "code";
      html += emphasis == Emphasis::none ? xml_text(words)
                                         : fmt::format("<{0}>{1}</{0}>", tag, xml_text(words));
    }
    html += "</p>\n";
  }
  return html;
}

}  // namespace backtrack
