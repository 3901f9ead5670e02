#include "visualizers/boards/coloring_board.hpp"

#include "core/problems/coloring/narration.hpp"
#include "visualizers/boards/parts.hpp"
#include "visualizers/editors/draft.hpp"

namespace backtrack {
namespace {

/// Past this many, only the edges of the vertex in focus are drawn.
constexpr Step most_edges = 1200;
constexpr int most_round_vertices = 300;

class ColoringPainter {
 public:
  ColoringPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        rules_(*input.search.rules_as<coloring::Rules>()),
        graph_(rules_.graph()),
        event_(input.search.event()),
        heat_(input.heat),
        answerable_(input.answerable),
        forced_(graph_.names.size()) {
    Rect area = input.area;
    palette_ = area.take_right(34);
    radius_ = std::clamp(std::sqrt(area.w * area.h / real(graph_.size())) * 0.22F, 1.F,
                         std::min(area.h * 0.075F, 30.F));
    shows_domains_ = radius_ >= 10 && rules_.colors() <= 7;
    if (shows_domains_) area.take_bottom(pip_size() + 2);
    points_ = fit_places(graph_.places(),
                         area.inset(radius_ * (shows_domains_ ? 2.2F : 1.3F) + 2, radius_ + 5));
    for (const Event& move : input.search.played())
      forced_[move.move.var] = move.kind == EventKind::forced;
  }

  void paint() {
    paint_edges();
    const std::vector<int> culprits = coloring::culprits(rules_, event_);
    const Color color = theme_.tone(event_.kind).strong;
    for (const int culprit : culprits) {
      scene_
          .line(points_[event_.move.var], points_[culprit], color,
                std::clamp(radius_ * 0.22F, 2.F, 5.F))
          .tag("culprit", culprit);
    }

    if (event_.move.var >= 0) {
      const float reach = radius_ + 3.5F;
      draw_focus(scene_, Rect::around(points_[event_.move.var], 2 * reach, 2 * reach), event_.kind,
                 reach);
    }
    for (int vertex = 0; vertex < graph_.size(); ++vertex) paint_vertex(vertex);
    paint_palette();
  }

 private:
  [[nodiscard]] float pip_size() const { return std::clamp(radius_ * 0.62F, 10.F, 17.F); }

  void paint_edges() {
    const bool solved = event_.kind == EventKind::solution;
    const Color color = solved ? theme_.solution.strong.faded(0.6F)
                               : theme_.faint.faded(graph_.size() > 24 ? 0.35F : 0.8F);
    for (int vertex = 0; vertex < graph_.size() && edges_ <= most_edges; ++vertex) {
      for (const int other : graph_.neighbours[vertex]) {
        if (other > vertex)
          scene_.line(points_[vertex], points_[other], color, radius_ > 10 ? 1.5F : 1);
      }
    }
    if (event_.move.var < 0) return;
    const std::span<const int> neighbours = graph_.neighbours[event_.move.var];
    for (const int other : neighbours.first(std::min<std::size_t>(neighbours.size(), most_edges))) {
      scene_.line(points_[event_.move.var], points_[other], theme_.muted, 1.5F);
    }
  }

  void paint_vertex(int vertex) {
    const Point at = points_[vertex];
    const bool tried = event_.reason == Reason::conflict && event_.move.var == vertex;
    const int color = tried ? event_.move.value : rules_.color_of(vertex);
    const bool blank = color == coloring::uncolored;
    const Rect body = Rect::around(at, 2 * radius_, 2 * radius_);
    if (graph_.size() > most_round_vertices) {
      if (answerable_) scene_.answer_spot(body, {vertex, -1}, graph_.names[vertex]);
      scene_.box(body).fill(blank || heat_.on() ? theme_.rule : theme_.series(color).strong);
      heat_.draw(scene_, vertex, body);
      return;
    }
    const Tone tone = blank || heat_.on() ? Tone{theme_.muted, theme_.card} : theme_.series(color);
    scene_.pill(body).toned(tone, 1.6F).tag("vertex", vertex);
    const std::string& name = graph_.names[vertex];
    scene_.hotspot({body, blank
                              ? fmt::format("{}: {} colours left", name, rules_.colors_left(vertex))
                              : fmt::format("{}: colour {}", name, color)});
    heat_.draw(scene_, vertex, body, radius_);
    if (answerable_) scene_.answer_spot(body.inset(-5), {vertex, -1}, name);
    if (forced_[vertex]) draw_forced_flag(scene_, body.inset(-radius_ * 0.3F), vertex);

    const TextStyle style{radius_ * 0.92F, theme_.ink, Font::medium, Align::centre};
    if (shows_domains_) {
      scene_.label(body.inset(1.5F), name, style);
      paint_domain(vertex, tried);
    } else if (!blank && radius_ >= 5) {
      scene_.text(at, std::to_string(color),
                  {radius_ * 1.3F, theme_.ink, Font::bold, Align::centre});
    }
  }

  /// Below a vertex: its colour's number, or else the colours that it could still take.
  void paint_domain(int vertex, bool tried) {
    std::vector<int> colors;
    for (int color = 0; color < rules_.colors(); ++color) {
      const int own = rules_.color_of(vertex);
      if (own == coloring::uncolored ? rules_.is_free(vertex, color) : own == color)
        colors.push_back(color);
    }
    const bool settled = rules_.color_of(vertex) != coloring::uncolored;
    const float size = pip_size();
    const Point below =
        points_[vertex] +
        Point{0, radius_ + size * (tried || vertex == event_.move.var ? 0.9F : 0.55F)};
    Rect row =
        Rect::around(settled ? points_[vertex] + Point{radius_ * 0.8F, radius_ * 0.8F} : below,
                     size * real(colors.size()), size);
    if (colors.empty()) scene_.cross(below, size * 0.3F, theme_.prune.strong);
    for (const int color : colors) {
      const Rect pip = row.take_left(size).inset(settled ? -1.5F : 0.5F);
      const Tone tone = theme_.series(color);
      scene_.box(pip, settled ? size : 2)
          .fill(settled ? theme_.card : tone.soft)
          .stroke(settled ? tone.strong : Color{}, 1.5F);
      scene_.text(pip.centre(), std::to_string(color),
                  {size * 0.85F, theme_.ink, settled ? Font::bold : Font::regular, Align::centre});
    }
  }

  /// The colours on offer. Those that symmetry drops are struck out.
  void paint_palette() {
    const Window window = Window::around(std::max(event_.move.value, 0), rules_.colors(),
                                         static_cast<int>(palette_.h / 17));
    const float height = std::min(palette_.h / real(window.count), 30.F);
    Rect column = Rect::around(palette_.centre(), palette_.w, height * real(window.count));
    for (int color = window.first; window.holds(color); ++color) {
      const Rect swatch = column.take_top(height).inset(4, 2);
      const bool dropped = event_.reason == Reason::symmetry && color >= event_.move.value;
      const Tone tone = dropped ? theme_.prune : theme_.series(color);
      scene_.box(swatch, 4).toned(tone).dashed(
          color >= rules_.used() && rules_.options().symmetry ? 3 : 0);
      scene_.label(swatch, std::to_string(color),
                   {std::min(14.F, height * 0.6F), theme_.ink, Font::bold, Align::centre});
      if (dropped) scene_.line(swatch.at(0, 1), swatch.at(1, 0), tone.strong, 2);
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const coloring::Rules& rules_;
  const coloring::Graph& graph_;
  const Event& event_;
  HeatMap heat_;
  bool answerable_;
  std::vector<bool> forced_;
  Step edges_ = graph_.edge_count();
  Rect palette_;
  float radius_;
  bool shows_domains_;
  std::vector<Point> points_;
};

}  // namespace

std::vector<Point> fit_places(std::span<const coloring::Place> places, Rect area) {
  const auto [left, right] = std::ranges::minmax(places, {}, &coloring::Place::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &coloring::Place::y);
  const Point extent{std::max(right.x - left.x, 1e-3F), std::max(bottom.y - top.y, 1e-3F)};
  // A little distortion buys room; more would spoil a symmetric drawing.
  const float even = std::min(area.w / extent.x, area.h / extent.y);
  const Point scale{std::min(area.w / extent.x, even * 1.45F),
                    std::min(area.h / extent.y, even * 1.45F)};
  std::vector<Point> points;
  for (const coloring::Place place : places) {
    points.push_back(area.centre() + Point{(place.x - (left.x + right.x) / 2) * scale.x,
                                           (place.y - (top.y + bottom.y) / 2) * scale.y});
  }
  return points;
}

Board coloring_board() {
  return {
      .draws = has_rules<coloring::Rules>,
      .draw = [](Scene& scene, const BoardInput& input) { ColoringPainter(scene, input).paint(); },
      .counts = {"rejected", "cuts", "solutions"},
      .draft = graph_draft};
}

}  // namespace backtrack
