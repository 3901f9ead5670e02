// Edits a map: cities are added, dragged and removed.
#include <utility>

#include "core/text/wording.hpp"
#include "visualizers/problems/costs/view.hpp"
#include "visualizers/problems/tsp/view.hpp"

namespace backtrack::tsp {
namespace {

class MapDraft final : public Cloneable<MapDraft> {
 public:
  explicit MapDraft(const Cities& cities) : map_(cities.map), projection_(map_) {
    for (auto city = static_cast<int>(map_.names.size()); city < cities.lengths.size; ++city)
      map_.names.push_back(letters_for(city));
  }

  std::string text() const override { return map_text(map_); }
  std::string_view hint() const override {
    return "Click the background to add a city. Drag one to move it; right-click, or click it and "
           "press Delete, to remove it.";
  }

  void draw(Scene& scene, Rect area) const override {
    const Theme& theme = scene.theme();
    drawn_in_ = area;
    scene.box(area, 8).fill(theme.well.faded(0.5F));
    add_target(scene, area, background, "");
    const float size = map_.places.size() > 20 ? 22 : 34;
    for (int city = 0; city < std::ssize(map_.places); ++city) {
      const Rect body = Rect::around(projection_.point_of(map_.places[city], inner()), size, size);
      const std::string& name = map_.names[city];
      const TextStyle style{least_text, theme.ink, Font::bold, Align::centre};
      scene.pill(body).toned(city == selected_ ? theme.guess : Tone{theme.muted, theme.card},
                             city == selected_ || city == 0 ? 3 : 1.6F);
      scene.note(body.centre() - Point{0, scene.width(name, style) > size ? size / 2 + 9 : 0}, name,
                 style, area);
      add_target(scene, body, city, name);
    }
  }

  void click(Pointer pointer) override {
    selected_ = static_cast<int>(pointer.target);
    if (pointer.secondary) return erase();
    if (selected_ != background || map_.places.size() == costs::max_size) return;
    map_.names.push_back(unused_name(map_.names));
    map_.places.push_back(place_at(pointer.share));
  }

  void erase() override {
    const int city = std::exchange(selected_, background);
    if (city == background || map_.places.size() == 2) return;
    map_.places.erase(map_.places.begin() + city);
    map_.names.erase(map_.names.begin() + city);
  }

  void drag(Pointer pointer) override {
    if (pointer.target != background) map_.places[pointer.target] = place_at(pointer.share);
  }

 private:
  static constexpr int background = -1;

  /// The margin is room for more cities.
  Rect inner() const { return drawn_in_.inset(drawn_in_.w * 0.13F, drawn_in_.h * 0.13F); }

  /// The coordinates at a point, rounded to about the precision of a click.
  Place place_at(Point share) const {
    const Place exact = projection_.place_of(
        drawn_in_.at(std::clamp(share.x, 0.03F, 0.97F), std::clamp(share.y, 0.04F, 0.96F)),
        inner());
    const double scale =
        std::pow(10, std::clamp(std::ceil(std::log10(25 / projection_.span())), 0.0, 12.0));
    const double y = std::round(exact.y * scale) / scale;
    return {std::round(exact.x * scale) / scale,
            map_.metric == Metric::globe ? std::clamp(y, -90.0, 90.0) : y};
  }

  Map map_;
  Projection projection_;  ///< Made for the map as it first was, so that the picture holds still.
  mutable Rect drawn_in_{
      0, 0, 400,
      /// The map keeps its proportions, so the coordinates of a click depend on this area.
      400};
  int selected_ = background;
};

}  // namespace

std::unique_ptr<Draft> make_draft(const Instance& instance) {
  const Cities& cities = *shared_data<Cities>(instance);
  if (cities.map.metric == Metric::given) return costs::matrix_draft(cities.lengths);
  return std::make_unique<MapDraft>(cities);
}

}  // namespace backtrack::tsp
