// The tooltip of `Ui`.
#include "app/gui/widgets/ui.hpp"

namespace backtrack {
namespace {

constexpr Seconds tooltip_delay{0.35};

}  // namespace

void Ui::tooltip(std::string_view text) {
  if (!text.empty()) tooltip_ = device_.keys.in(text);
}

/// The nearest place below or above the pointer that covers no picture, except one that the tip is
/// about. A finger hides what is below it.
Rect Ui::place_tooltip(Point size) const {
  const float x = std::max(4.F, std::min(mouse().x + 12, screen_.w - size.x - 6));
  const Rect below{x, mouse().y + 20, size.x, size.y};
  const Rect above{x, mouse().y - size.y - (device_.has_touch ? 46.F : 14.F), size.x, size.y};
  const bool prefers_above = device_.has_touch ? above.y > 0 : below.bottom() > screen_.h;
  // A menu covers the pictures anyway.
  for (int distance = 0; real(distance) < screen_.h && !had_popup_; distance += 4) {
    for (const bool is_above : {prefers_above, !prefers_above}) {
      Rect box = is_above ? above : below;
      box.y += real(is_above ? -distance : distance);
      const auto is_covered = [&](Rect picture) {
        return picture.overlaps(box) && !picture.contains(mouse());
      };
      if (screen_.encloses(box) && std::ranges::none_of(pictures_, is_covered)) return box;
    }
  }
  return prefers_above ? above : below;
}

void Ui::paint_tooltip() {
  if (tooltip_.empty() || tooltips_suppressed_) return;
  if (Clock::now() - hover_began_ < tooltip_delay) {
    request_frame();
    return;
  }
  Scene scene = this->scene();
  const TextStyle style{least_text, theme_.card};
  // A single sentence stays on one line, which fits between the pictures.
  const bool is_sentence =
      tooltip_.find('\n') == std::string::npos && !had_popup_ &&
      std::ranges::none_of(pictures_, [&](Rect picture) { return picture.contains(mouse()); });
  const float widest = std::min(is_sentence ? 1100.F : 400.F, screen_.w - 40);
  float width = 0;
  for (const std::string& line : typefaces_.wrapped(tooltip_, style.font, style.size, widest))
    width = std::max(width, scene.width(line, style) + 8);
  const Rect box = place_tooltip({width + 18, scene.paragraph_height(width, tooltip_, style) + 12});
  scene.box(box, 7).fill(theme_.ink);
  scene.paragraph(box.inset(9, 6), tooltip_, style);
  set_region("tooltip");
  overlay(scene);
}

}  // namespace backtrack
