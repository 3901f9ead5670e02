// The map with the tour so far, beside the matrix of distances.
#include <ranges>

#include "core/problems/tsp/rules.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/board/written_sum.hpp"
#include "visualizers/problems/costs/view.hpp"
#include "visualizers/problems/tsp/view.hpp"

namespace backtrack::tsp {
namespace {

using costs::Edge;

/// The position of each city. Cities without coordinates stand in a ring.
std::vector<Point> city_points(const Cities& cities, Rect area) {
  std::vector<Point> points;
  if (!cities.map.places.empty()) {
    const Projection projection(cities.map);
    for (const Place place : cities.map.places) points.push_back(projection.point_of(place, area));
  }
  const Rect ring = area.fitted(std::clamp(area.w / std::max(area.h, 1.F), 0.8F, 1.4F));
  for (auto city = std::ssize(points); city < cities.lengths.size; ++city) {
    const float angle = 2 * std::numbers::pi_v<float> * real(city) / real(cities.lengths.size);
    points.push_back(ring.at(0.5F + std::sin(angle) / 2, 0.5F - std::cos(angle) / 2));
  }
  return points;
}

/// The edges from home through the stops, and back home if every city has been visited.
std::vector<Edge> edges_through(const std::ranges::range auto& stops, int cities) {
  std::vector<Edge> edges;
  for (int from = home; const int city : stops) edges.push_back({std::exchange(from, city), city});
  if (std::ssize(edges) + 1 == cities) edges.push_back({edges.back().to, home});
  return edges;
}

class MapPainter {
 public:
  MapPainter(Scene& scene, Rect area, const Rules& rules, const costs::MatrixMarks& marks)
      : scene_(scene),
        theme_(scene.theme()),
        area_(area),
        rules_(rules),
        marks_(marks),
        radius_(std::clamp(std::sqrt(area.w * area.h / real(rules.size())) * 0.15F, 2.F, 16.F)),
        points_(city_points(rules.cities(), area.inset(radius_ + 7))) {}

  void paint(const BoardInput& input) {
    scene_.add_to_key({"◎", "home", theme_.guess.strong, "Every tour starts and ends here."});
    paint_edges();
    const HeatMap heat(input.heat);
    for (int city = 0; city < rules_.size(); ++city) paint_city(city);
    for (int city = 0; city < rules_.size(); ++city) {
      paint_name(city);
      heat.draw(scene_, city, body(city), radius_);
      if (input.answerable)
        scene_.answer_spot(body(city).inset(-3), {-1, city}, marks_.matrix.row_name(city));
    }
    if (rules_.size() > 20) return;
    for (const Edge edge : marks_.chosen)
      paint_length(edge, 0.5F, marks_.chosen_tone(theme_), Font::bold);
    for (const Edge edge : marks_.bound.edges)
      paint_length(edge, marks_.bound.is_halved ? 0.3F : 0.42F, marks_.bound_tone(theme_),
                   Font::regular);
  }

 private:
  Rect body(int city) const { return Rect::around(points_[city], 2 * radius_, 2 * radius_); }
  TextStyle inner_style() const {
    return {std::max(least_text, radius_), theme_.ink, Font::bold, Align::centre};
  }
  bool holds_name(int city) const {
    return radius_ >= 8 &&
           scene_.width(marks_.matrix.row_name(city), inner_style()) <= 2 * radius_ + 1;
  }
  Point along(Edge edge, float share) const {
    return mix(points_[edge.from], points_[edge.to], share);
  }
  Point rim(Edge edge) const {
    return points_[edge.to] - (points_[edge.to] - points_[edge.from]).unit() * (radius_ + 1);
  }

  void paint_edges() {
    const int size = rules_.size();
    const float width = std::clamp(radius_ * 0.28F, 1.5F, 4.F);
    for (int index = 0; index < size * size && size <= 8; ++index) {
      const Edge edge{index / size, index % size};
      if (marks_.matrix.at(edge) != costs::infinite)
        scene_.line(along(edge, 0), along(edge, 0.5F), theme_.rule);
    }
    for (const Edge edge : marks_.best)
      scene_
          .line(along(edge, 0), along(edge, 1), mix(theme_.card, theme_.solution.strong, 0.3F),
                width * 2.8F)
          .tag("best edge", edge.from);
    const Color bound_color = marks_.bound_tone(theme_).strong;
    for (const Edge edge : marks_.bound.edges) {
      // An edge that counts half is drawn half.
      const Point end = marks_.bound.is_halved ? along(edge, 0.5F) : rim(edge);
      scene_.line(along(edge, 0), end, bound_color, width * 0.55F).dashed(4);
      if (!marks_.bound.is_halved && !marks_.bound.is_tree)
        scene_.arrow(end - (end - along(edge, 0)).unit() * width * 2.4F, end, bound_color, 1,
                     width * 2.4F);
    }
    for (const Edge edge : marks_.chosen)
      scene_.arrow(along(edge, 0), rim(edge), marks_.chosen_tone(theme_).strong, width, width * 3);
    if (marks_.focus && marks_.kind == EventKind::reject) {
      scene_
          .line(along(*marks_.focus, 0), along(*marks_.focus, 1), theme_.prune.strong, width * 0.6F)
          .dashed(3);
      scene_.cross(along(*marks_.focus, 0.5F), 7, theme_.prune.strong);
      scene_.add_to_key({"✕", "rejected", theme_.prune.strong});
    }
  }

  void paint_city(int city) {
    const bool is_visited = rules_.is_taken(city);
    const Tone tone = is_visited ? marks_.chosen_tone(theme_) : Tone{theme_.muted, theme_.card};
    if (city == home) scene_.pill(body(city).inset(-3)).toned({tone.strong, theme_.card}, 1.3F);
    scene_.pill(body(city))
        .fill(city == rules_.last() ? tone.strong : tone.soft)
        .stroke(tone.strong, is_visited ? 2 : 1.3F)
        .tag("city", city);
    if (!holds_name(city)) scene_.reserve(body(city));
    scene_.hotspot(
        {body(city).inset(-2),
         marks_.matrix.row_name(city) + (city == home ? ": the tour starts and ends here" : "")});
  }

  /// Writes the name in the city's circle if it fits, and beside it otherwise.
  void paint_name(int city) {
    const std::string name = marks_.matrix.row_name(city);
    TextStyle style = inner_style();
    if (holds_name(city)) {
      if (city == rules_.last()) style.color = theme_.card;
      scene_.note(points_[city], name, style, area_);
      return;
    }
    style = {least_text, theme_.ink, Font::medium, Align::centre};
    const float half = scene_.width(name, style) / 2 + 1;
    const float x = std::max(area_.x + half, std::min(points_[city].x, area_.right() - half));
    const Point at = points_[city];
    for (const Point place :
         {Point{x, at.y - radius_ - 10}, Point{x, at.y + radius_ + 10},
          at + Point{half + radius_ + 3, 0}, at - Point{half + radius_ + 3, 0}}) {
      if (rules_.size() > 30 || note_on_patch(place, name, style)) return;
    }
  }

  void paint_length(Edge edge, float share, Tone tone, Font font) {
    note_on_patch(along(edge, share), marks_.matrix.text(marks_.matrix.at(edge)),
                  {least_text, tone.strong, font, Align::centre});
  }

  /// Writes the text on a blank patch. Returns whether there was room.
  bool note_on_patch(Point at, const std::string& text, const TextStyle& style) {
    if (!scene_.has_room(at, text, style, area_)) return false;
    scene_.box(Rect::around(at, scene_.width(text, style) + 4, 15), 4)
        .fill(theme_.card.faded(0.9F));
    scene_.note(at, text, style, area_);
    return true;
  }

  Scene& scene_;
  const Theme& theme_;
  Rect area_;
  const Rules& rules_;
  const costs::MatrixMarks& marks_;
  float radius_;
  std::vector<Point> points_;
};

/// Takes room for the matrix, beside the map or below it. It takes none if its numbers would not
/// fit.
Rect take_matrix(Rect& area, Point legible, int cities) {
  const Point least = legible + Point{6, 6};
  const bool fits_beside = least.x <= area.w * 0.6F && least.y <= area.h;
  const bool fits_below = least.x <= area.w && least.y <= area.h * 0.55F;
  if (fits_beside && (area.w > area.h * 1.15F || !fits_below))
    return area.take_right(std::max(least.x, area.w * 0.5F));
  if (!fits_below) return {};
  return area.take_bottom(std::max(least.y, std::min(area.h * 0.48F, 24 + 34 * real(cities))));
}

void draw(Scene& scene, const BoardInput& input) {
  const Explanation why = why_at_node(input);
  const auto& rules = rules_at(why, *input.search.rules_as<Rules>());
  costs::MatrixMarks marks{
      rules.matrix(), edges_through(rules.picked().subspan(1), rules.size()), breakdown_of(rules),
      edges_through(input.search.state().solution_moves() | std::views::transform(&Move::value),
                    rules.size())};
  marks.kind = why.event.kind;
  if (const Move move = why.event.move;
      move.var > 0 && move.var <= rules.decided() && move.value >= 0)
    marks.focus = {rules.picked()[move.var - 1], move.value};
  marks.is_open = [&](Edge edge) {
    return (!rules.is_taken(edge.from) || edge.from == rules.last()) &&
           (!rules.is_taken(edge.to) || edge.to == home);
  };

  Rect area = draw_bound(scene, input.area, rules, marks, why);
  if (area.h == 0) return;
  if (const Rect matrix = take_matrix(area, legible_size(scene, rules.matrix()), rules.size());
      matrix.h > 0)
    draw_costs(scene, place_cost_grid(scene, matrix.inset(3), rules.matrix()), marks);
  MapPainter(scene, area, rules, marks).paint(input);
}

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const auto& rules = *search.rules_as<Rules>();
  const Rect caption = area.take_top(18);
  const std::vector<Point> points = city_points(rules.cities(), area.inset(5));
  costs::Cost length = 0;
  for (const Edge edge : edges_through(
           played | std::views::transform([](const Event& event) { return event.move.value; }),
           rules.size())) {
    length += rules.matrix().at(edge);
    scene.line(points[edge.from], points[edge.to], scene.theme().guess.strong, 2);
    if (rules.size() <= 30) scene.circle(points[edge.from], 3).fill(scene.theme().ink);
  }
  draw_objective(scene, caption, "length " + rules.matrix().text(length));
}

}  // namespace

ProblemView view() {
  return {.owns_instance = is_instance_of<Cities>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"best", "cuts", "expanded"},
          .tree = {.pills = true, .legend = "length so far", .is_primary = true},
          .thumbnails = {draw_thumbnail}};
}

}  // namespace backtrack::tsp
