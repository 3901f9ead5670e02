#include "visualizers/tree/gallery_view.hpp"

#include "core/text/wording.hpp"
#include "visualizers/board/thumbnails.hpp"

namespace backtrack {
namespace {

constexpr float label_height = 19;
constexpr float card_margin = 7;
constexpr float mirror_gap = 9;
constexpr int most_cards = 48;

void draw_thumbnail(Scene& scene, Rect area, const Search& search, const Thumbnail& thumbnail,
                    std::string_view unseen) {
  const Theme& theme = scene.theme();
  const Rect whole = area;
  const Rect label = area.take_bottom(label_height);
  const auto draw = view_for(search).thumbnails.draw;
  (draw ? draw : draw_moves)(scene, area.fitted(), search, thumbnail.played);
  const bool found = thumbnail.ordinal > 0 && thumbnail.step <= search.step();
  if (!found) {
    scene.box(area.fitted().inset(-1)).fill(theme.card.faded(0.72F));
    scene.inscribe(label, unseen, {least_text, theme.muted, Font::regular, Align::centre});
    return;
  }
  // At the end the board goes back to the first solution. An optimisation goes back to its last.
  const bool is_back = search.at_end() &&
                       (!search.state().answer().best || search.traits().deepens) &&
                       search.event().kind != EventKind::solution;
  const bool latest = thumbnail.ordinal == (is_back ? 1 : search.counts().solutions());
  if (latest) scene.box(area.fitted().inset(-2), 3).stroke(theme.solution.strong, 3);
  const std::string ordinal = with_commas(thumbnail.ordinal);
  const TextStyle style{least_text, latest ? theme.solution.strong : theme.ink, Font::medium,
                        Align::centre};
  if (scene.inscribe(label, "solution " + ordinal, style).text.empty())
    scene.inscribe(label, ordinal, style);
  scene.hotspot({whole,
                 fmt::format("Solution {}\nClick to go to step {}", with_commas(thumbnail.ordinal),
                             with_commas(thumbnail.step)),
                 Hotspot::Action::go_to, thumbnail.step});
}

}  // namespace

GalleryGrid::GalleryGrid(Rect area, const Search& search, Step count, bool paired) : area_(area) {
  const float least = view_for(search).thumbnails.least_side(search);
  const Point around{2 * card_margin + (paired ? mirror_gap : 0), label_height + card_margin};
  const float across = paired ? 2 : 1;
  const float most =
      std::min({std::max(least, 200.F), (area.w - around.x) / across, area.h - around.y});
  for (int shrink = 0;; shrink += 4) {
    const float side = std::max(most - real(shrink), 1.F);
    cell_ = around + Point{side * across, side};
    columns_ = std::max(1, static_cast<int>(area.w / cell_.x));
    rows_ = std::max(1, static_cast<int>(area.h / cell_.y));
    if (capacity() >= std::min<Step>(count, most_cards) || side - 4 < least) break;
  }
}

Rect GalleryGrid::cell(int index) const {
  const int row = index / columns_;
  return {area_.x + (area_.w - cell_.x * real(columns_)) / 2 + cell_.x * real(index % columns_),
          area_.y + cell_.y * real(row), cell_.x, cell_.y};
}

void draw_gallery(Scene& scene, const GalleryGrid& grid, const Search& search,
                  std::span<const ThumbnailCard> cards, std::string_view unseen) {
  for (int index = 0; const ThumbnailCard& card : cards) {
    Rect area = grid.cell(index++).inset(card_margin, card_margin / 2);
    if (card.mirror) {
      draw_thumbnail(scene, area.take_right((area.w - mirror_gap) / 2), search, *card.mirror,
                     unseen);
      const Rect mirror_line = area.take_right(mirror_gap);
      scene
          .line(mirror_line.at(0.5F, 0), mirror_line.at(0.5F, 1), scene.theme().accent.strong, 1.4F)
          .dashed();
    }
    draw_thumbnail(scene, area, search, card.first, unseen);
  }
}

}  // namespace backtrack
