#include "visualizers/scene/key.hpp"

namespace backtrack {
namespace {

constexpr float key_row_height = 20;
constexpr float gap_after_sample = 4;
constexpr float gap_between_entries = 13;

float sample_width(const Scene& scene, const KeyEntry& entry) {
  if (entry.sample.empty()) return 0;
  return scene.width(entry.sample, {least_text, {}, Font::bold}) + gap_after_sample;
}

/// The places of the key's entries, in rows from the top left corner of `area`.
std::vector<Rect> places_in_key(const Scene& scene, Rect area) {
  std::vector<Rect> places;
  Point next = area.at(0, 0);
  for (const KeyEntry& entry : scene.key()) {
    const float width =
        std::min(area.w, sample_width(scene, entry) + scene.width(entry.meaning, {least_text, {}}));
    if (next.x + width > area.right() + 0.5F) next = {area.x, next.y + key_row_height};
    places.push_back({next.x, next.y, width, key_row_height});
    next.x += width + gap_between_entries;
  }
  return places;
}

}  // namespace

float usual_key_height(float width) { return (width > 620 ? 1.F : 2.F) * key_row_height; }

Rect draw_with_key(Scene& scene, Rect area, const std::function<void(Rect)>& draw) {
  const Scene blank = scene;
  const auto room_above = [&](float height) { return Rect(area).take_top(area.h - height); };
  const Rect rows = area.inset(4, 0);

  // The key takes the room that most keys need, so that the picture stands still. Only for a
  // longer one is the picture drawn again, smaller.
  float height = usual_key_height(area.w);
  draw(room_above(height));
  const float needed =
      scene.key().empty() ? 0 : places_in_key(scene, rows).back().bottom() - area.y;
  if (needed > height + 1) {
    height = needed;
    scene = blank;
    draw(room_above(height));
  }

  const std::vector<Rect> places = places_in_key(scene, Rect(rows).take_bottom(height));
  for (std::size_t i = 0; i < places.size() && places[i].bottom() < area.bottom() + 1; ++i) {
    const KeyEntry& entry = scene.key()[i];
    Rect place = places[i];
    if (!entry.tip.empty()) scene.hotspot({place, entry.tip});
    scene.label(place.take_left(sample_width(scene, entry)), entry.sample,
                {least_text, entry.color, Font::bold});
    scene.label(place, entry.meaning,
                {least_text, entry.sample.empty() ? entry.color : scene.theme().muted});
  }
  return room_above(height);
}

}  // namespace backtrack
