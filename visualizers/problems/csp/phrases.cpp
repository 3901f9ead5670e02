#include "visualizers/problems/csp/phrases.hpp"

#include <fmt/format.h>

namespace backtrack::csp {
namespace {

// These are in ems.
constexpr float phrase_row_height = 1.35F;
constexpr float gap_between_phrases = 0.8F;

bool is_value(const Snippet& snippet) { return snippet.look >= Snippet::Look::kept; }

TextStyle style_of(const Theme& theme, const Snippet& snippet, float size) {
  if (snippet.look == Snippet::Look::note) return {size, theme.muted, Font::regular, Align::centre};
  if (snippet.look == Snippet::Look::success)
    return {size, theme.solution.strong, Font::bold, Align::centre};
  return {size, snippet.look == Snippet::Look::verdict ? theme.prune.strong : theme.ink, Font::bold,
          Align::centre};
}

/// The place of each snippet, from the origin. Empty if they do not fit in `room`.
std::vector<Rect> places_of_snippets(const Scene& scene, Point room,
                                     std::span<const Phrase> phrases, Flow flow, float size) {
  const auto width_of = [&](const Snippet& it) {
    return scene.width(it.text, style_of(scene.theme(), it, size)) +
           size * (is_value(it) ? 0.7F : 0.45F);
  };
  const float height = size * phrase_row_height;
  std::vector<Rect> places;
  Point next;
  for (const Phrase& phrase : phrases) {
    float whole = 0;
    for (const Snippet& snippet : phrase) whole += width_of(snippet);
    if (next.x > 0 && (flow == Flow::one_to_a_row || next.x + whole > room.x))
      next = {0, next.y + height};
    // A broken phrase is harder to read than a small one.
    if (whole > room.x && size > least_text) return {};
    for (const Snippet& snippet : phrase) {
      const float width = width_of(snippet);
      if (next.x + width > room.x) next = {0, next.y + height};
      if (width > room.x || next.y + height > room.y) return {};
      places.push_back({next.x, next.y, width, height});
      next.x += width;
    }
    next.x += size * gap_between_phrases;
  }
  return places;
}

void draw_snippet(Scene& scene, Rect place, const Snippet& snippet, float size) {
  const Theme& theme = scene.theme();
  if (is_value(snippet)) {
    const bool is_kept = snippet.look == Snippet::Look::kept;
    const Rect box = place.inset(1.5F, 1);
    scene.box(box, 3)
        .stroke(theme.faint)
        .fill(is_kept                                 ? theme.well
              : snippet.look == Snippet::Look::struck ? theme.prune.soft
                                                      : never_allowed_color(theme));
    if (!is_kept) strike(scene, box, theme.prune.strong.faded(0.6F), 1.5F);
  }
  scene.text(place.centre(), snippet.text, style_of(theme, snippet, size));
}

}  // namespace

bool write_phrases(Scene& scene, Rect area, std::span<const Phrase> phrases, Flow flow) {
  for (const float size : {28.F, 24.F, 21.F, 18.F, 16.F, least_text}) {
    const std::vector<Rect> places =
        places_of_snippets(scene, {area.w, area.h}, phrases, flow, size);
    if (places.empty()) continue;
    Rect block;
    for (const Rect place : places) block = block.united(place);
    const Point corner = area.centre() - block.centre();
    for (auto place = places.begin(); const Phrase& phrase : phrases) {
      for (const Snippet& snippet : phrase) {
        draw_snippet(scene, Rect::around(corner + place->centre(), place->w, place->h), snippet,
                     size);
        ++place;
      }
    }
    return true;
  }
  return false;
}

void write_some_phrases(Scene& scene, Rect area, std::vector<Phrase> phrases, std::size_t total) {
  for (std::size_t shown = phrases.size(); shown > 0; --shown) {
    phrases.resize(shown);
    if (shown < total) phrases.push_back({{fmt::format("and {} more", total - shown)}});
    if (write_phrases(scene, area, phrases, Flow::wrapped)) return;
  }
}

Color never_allowed_color(const Theme& theme) { return mix(theme.card, theme.faint, 0.6F); }

void strike(Scene& scene, Rect box, Color color, float width) {
  const Rect stroke = Rect::around(box.centre(), std::min(box.w, box.h * 2.4F), box.h).inset(1.5F);
  scene.line(stroke.at(0, 1), stroke.at(1, 0), color, width);
}

}  // namespace backtrack::csp
