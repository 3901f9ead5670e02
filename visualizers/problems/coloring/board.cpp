// The graph with its coloured vertices, and below it the palette.
#include "core/problems/coloring/narration.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/parts.hpp"
#include "visualizers/board/thumbnails.hpp"
#include "visualizers/problems/coloring/view.hpp"

namespace backtrack::coloring {
namespace {

/// Past this many, only the edges of the vertex in focus are drawn.
constexpr Step most_edges = 1200;
constexpr int most_round_vertices = 300;

class ColoringPainter {
 public:
  ColoringPainter(Scene& scene, const BoardInput& input)
      : scene_(scene),
        theme_(scene.theme()),
        input_(input),
        rules_(*input.search.rules_as<Rules>()),
        graph_(rules_.graph()),
        why_(input.why()),
        focus_(why_.event.move.var),
        heat_(input.heat),
        forced_(graph_.names.size()) {
    Rect area = input.area;
    palette_ = area.take_bottom(28);
    area.take_bottom(4);
    radius_ = std::clamp(std::sqrt(area.w * area.h / real(graph_.size())) * 0.19F, 1.F,
                         std::min(area.h * 0.075F, 30.F));
    shows_domains_ = radius_ >= 10 && rules_.colors() <= 7;
    if (shows_domains_) area.take_bottom(swatch_side + 4);
    points_ = fit_places(graph_.places(), area.inset(radius_ * 1.3F + 6, radius_ + 6));
    for (const Event& move : input.search.played())
      forced_[move.move.var] = move.kind == EventKind::forced;
    if (why_.event.reason == Reason::symmetry) why_.causes = {};  // The palette shows this instead.
    ringed_.resize(forced_.size());
    for (const Cause& cause : why_.causes.because) ringed_[cause.move.var] = true;
  }

  void paint() {
    paint_edges();
    for (const Cause& cause : why_.causes.because) {
      const Point from = points_[cause.move.var];
      const float width = std::clamp(radius_ * 0.3F, 2.F, 7.F);
      scene_.line(from, points_[focus_], theme_.ink, width + 3).tag("clash", cause.move.var);
      scene_.line(from, points_[focus_], theme_.series(cause.move.value).strong, width)
          .tag("culprit", cause.move.var);
      draw_ring(scene_, body(cause.move.var).inset(-4.5F),
                rules_.color_of(cause.move.var) != uncolored, cause.move.var);
    }
    if (focus_ >= 0)
      scene_.pill(body(focus_).inset(-5))
          .fill(theme_.card)
          .stroke(tone_of(theme_, why_).strong, 4)
          .tag("focus");
    for (int vertex = 0; vertex < graph_.size(); ++vertex) paint_vertex(vertex);
    if (focus_ >= 0 && graph_.size() <= most_round_vertices) paint_name(focus_);
    for (int vertex = 0; vertex < graph_.size() && graph_.size() <= most_round_vertices; ++vertex) {
      if (vertex != focus_) paint_name(vertex);
    }
    paint_palette();
  }

 private:
  static constexpr float swatch_side = 12;

  Rect body(int vertex) const { return Rect::around(points_[vertex], 2 * radius_, 2 * radius_); }
  bool is_dim(int vertex) const {
    return !why_.causes.because.empty() && vertex != focus_ && !ringed_[vertex];
  }
  /// The vertex's colour. It may also be one that is being rejected, or that of an undone cause.
  int color_shown(int vertex) const {
    if (vertex == focus_ && why_.event.kind == EventKind::reject) return why_.event.move.value;
    return (ringed_[vertex] ? rules_at(why_, rules_) : rules_).color_of(vertex);
  }

  void paint_edges() {
    const bool solved = input_.search.event().kind == EventKind::solution;
    const Color color = solved ? theme_.solution.strong.faded(0.6F)
                               : theme_.faint.faded(graph_.size() > 24 ? 0.35F : 0.8F);
    for (int vertex = 0; vertex < graph_.size() && edges_ <= most_edges; ++vertex) {
      for (const int other : graph_.neighbours[vertex]) {
        if (other > vertex)
          scene_.line(points_[vertex], points_[other], color, radius_ > 10 ? 1.5F : 1);
      }
    }
    if (focus_ < 0) return;
    const std::span<const int> neighbours = graph_.neighbours[focus_];
    for (const int other : neighbours.first(std::min<std::size_t>(neighbours.size(), most_edges)))
      scene_.line(points_[focus_], points_[other], theme_.muted, 2);
  }

  void paint_vertex(int vertex) {
    const int color = color_shown(vertex);
    const bool blank = color == uncolored || heat_.on();
    const Rect area = body(vertex);
    const std::string& name = graph_.names[vertex];
    if (graph_.size() > most_round_vertices) {
      scene_.box(area).fill(blank ? theme_.rule : theme_.series(color).strong);
    } else {
      const Color hue = blank ? theme_.muted : theme_.series(color).strong;
      const float strength = blank ? 0 : is_dim(vertex) ? 0.3F : 0.68F;
      scene_.pill(area).toned({hue, mix(theme_.card, hue, strength)}, 1.6F).tag("vertex", vertex);
      scene_.hotspot(
          {area,
           fmt::format("{}: {}", name,
                       color == uncolored ? count_of(rules_.colors_left(vertex), "colour") + " left"
                                          : color_name(color))});
      if (forced_[vertex]) draw_forced_flag(scene_, area.inset(-radius_ * 0.3F), vertex);
      if (shows_domains_ && rules_.keeps_domains() && rules_.color_of(vertex) == uncolored)
        paint_domain(vertex);
    }
    heat_.draw(scene_, vertex, area, radius_);
    if (input_.answerable) scene_.answer_spot(area.inset(-3), {vertex, -1}, name);
  }

  /// Draws the vertex's domain below it, with a cross for each colour that it has lost.
  void paint_domain(int vertex) {
    Rect row = Rect::around(
        points_[vertex] + Point{0, radius_ + swatch_side * 0.5F +
                                       (vertex == focus_ || ringed_[vertex] ? 8.F : 3.F)},
        swatch_side * real(rules_.colors()), swatch_side);
    const auto& rules = vertex == focus_ ? rules_at(why_, rules_) : rules_;
    for (int color = 0; color < rules_.colors(); ++color) {
      const Rect place = row.take_left(swatch_side).inset(1);
      const Color hue = theme_.series(color).strong;
      if (rules.is_free(vertex, color)) {
        scene_.box(place, 2).fill(hue);
      } else {
        scene_.cross(place.centre(), swatch_side * 0.28F, hue);
      }
    }
  }

  /// Writes the name in the vertex if it fits, and above it otherwise. The colour is named too, for
  /// those who cannot tell colours apart.
  void paint_name(int vertex) {
    const Rect bounds{input_.area.x, input_.area.y, input_.area.w, palette_.y - input_.area.y};
    TextStyle style{std::max(least_text, radius_ * 0.8F),
                    is_dim(vertex) ? theme_.muted : theme_.ink, Font::bold, Align::centre};
    const std::string& name = graph_.names[vertex];
    if (scene_.width(name, style) > 2 * radius_ - 4) style.size = least_text;
    const bool inside = radius_ >= 8 && scene_.width(name, style) <= 2 * radius_ + 4;
    if (!inside && is_dim(vertex)) return;
    scene_.note(points_[vertex] - Point{0, inside ? 0 : radius_ + 11}, name, style, bounds);
    const int color = rules_.color_of(vertex);
    if (color == uncolored || !shows_domains_ || is_dim(vertex)) return;
    const Point below =
        points_[vertex] + Point{0, radius_ + (vertex == focus_ || ringed_[vertex] ? 15.F : 10.F)};
    const std::string word = color_name(color);
    style = {least_text, theme_.ink, Font::medium, Align::centre};
    if (!scene_.has_room(below, word, style, bounds)) return;
    scene_.pill(Rect::around(below, scene_.width(word, style) + 4, 15)).fill(theme_.card);
    scene_.note(below, word, style, bounds);
  }

  /// Draws the colours by name. Those that the current vertex has lost, or that symmetry skips, are
  /// struck out.
  void paint_palette() {
    const Tone verdict = tone_of(theme_, why_);
    const int tried = why_.event.move.value;
    const std::string subject = focus_ < 0 ? "" : graph_.names[focus_] + ":";
    const TextStyle heading{15, verdict.strong, Font::bold};
    const float lead =
        subject.empty() ? 0 : std::min(scene_.width(subject, heading) + 8, palette_.w * 0.3F);
    const float width = rules_.colors() > 12 ? 84 : 66;
    const VisibleRange visible =
        VisibleRange::around(std::max(tried, 0), rules_.colors(),
                             std::max(1, static_cast<int>((palette_.w - lead) / width)));
    Rect row = Rect::around(palette_.centre(), lead + width * real(visible.count), palette_.h);
    scene_.inscribe(row.take_left(lead), subject, heading);
    for (int color = visible.first; visible.holds(color); ++color) {
      const Rect swatch = row.take_left(width).inset(2, 1);
      const bool dropped = why_.event.reason == Reason::symmetry && color >= tried;
      const bool unused = why_.event.reason == Reason::symmetry && color >= tried - 1;
      const bool lost = dropped || (focus_ >= 0 && !rules_at(why_, rules_).is_free(focus_, color));
      const Tone tone = theme_.series(color);
      scene_.box(swatch, 5)
          .fill(tone.soft)
          .stroke(color == tried ? verdict.strong : tone.strong, color == tried ? 3 : 1)
          .dashed(unused ? 4 : 0);
      scene_.inscribe(swatch, color_name(color),
                      {least_text, theme_.ink, lost ? Font::regular : Font::bold, Align::centre});
      if (lost)
        scene_.line(swatch.at(0.05F, 0.85F), swatch.at(0.95F, 0.15F), theme_.prune.strong, 2);
    }
  }

  Scene& scene_;
  const Theme& theme_;
  const BoardInput& input_;
  const Rules& rules_;
  const Graph& graph_;
  Explanation why_;
  int focus_;
  HeatMap heat_;
  std::vector<bool> forced_;
  std::vector<bool> ringed_;
  Step edges_ = graph_.edge_count();
  Rect palette_;
  float radius_;
  bool shows_domains_;
  std::vector<Point> points_;
};

void draw(Scene& scene, const BoardInput& input) { ColoringPainter(scene, input).paint(); }

void draw_thumbnail(Scene& scene, Rect area, const Search& search, std::span<const Event> played) {
  const Graph& graph = search.rules_as<Rules>()->graph();
  const float radius = std::clamp(area.w * 0.24F / std::sqrt(real(graph.size())), 1.F, 11.F);
  const std::vector<Point> points = fit_places(graph.places(), area.inset(radius + 2));
  const bool sparse = graph.edge_count() <= 100;
  for (int vertex = 0; vertex < graph.size() && sparse; ++vertex) {
    for (const int other : graph.neighbours[vertex]) {
      if (other > vertex) scene.line(points[vertex], points[other], scene.theme().faint);
    }
  }
  for (const Event& event : played.first(std::min<std::size_t>(played.size(), 500))) {
    scene.box(Rect::around(points[event.move.var], 2 * radius, 2 * radius), sparse ? radius : 0)
        .fill(scene.theme().series(event.move.value).strong);
  }
}

std::string locals(const Search& search, int /*depth*/, Move move) {
  return fmt::format("v = {}, c = {}", search.rules_as<Rules>()->graph().names[move.var],
                     color_name(move.value));
}

}  // namespace

std::vector<Point> fit_places(std::span<const Place> places, Rect area) {
  const auto [left, right] = std::ranges::minmax(places, {}, &Place::x);
  const auto [top, bottom] = std::ranges::minmax(places, {}, &Place::y);
  const Point extent{std::max(right.x - left.x, 1e-3F), std::max(bottom.y - top.y, 1e-3F)};
  // A little stretching makes better use of the room. More would spoil a symmetric drawing.
  const float even = std::min(area.w / extent.x, area.h / extent.y);
  const Point scale{std::min(area.w / extent.x, even * 1.45F),
                    std::min(area.h / extent.y, even * 1.45F)};
  std::vector<Point> points;
  for (const Place place : places) {
    points.push_back(area.centre() + Point{(place.x - (left.x + right.x) / 2) * scale.x,
                                           (place.y - (top.y + bottom.y) / 2) * scale.y});
  }
  return points;
}

ProblemView view() {
  return {.owns_instance = is_instance_of<Graph>,
          .owns_search = has_rules<Rules>,
          .draw = draw,
          .draft = make_draft,
          .counts = {"rejected", "cuts", "solutions"},
          .locals = locals,
          .thumbnails = {draw_thumbnail},
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::coloring
