// The graph with its coloured vertices, and below it the palette.
#include "core/problems/coloring/narration.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/backing_up.hpp"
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
        focus_(is_backing_up() ? exhausted_variable(why_, input.search.event().move)
                               : why_.event.move.var),
        heat_(input.heat),
        forced_(graph_.names.size()) {
    Rect area = input.area;
    if (rules_.options().pick == Pick::fewest && area.h > 240) heading_ = area.take_top(24);
    const bool needs_two_rows = real(rules_.colors() + 1) * least_swatch > area.w && area.h > 300;
    palette_ = area.take_bottom(palette_row * (needs_two_rows ? 2.F : 1.F));
    area.take_bottom(4);
    radius_ = std::clamp(std::sqrt(area.w * area.h / real(graph_.size())) * 0.19F, 1.F,
                         std::clamp(area.h * 0.075F, 1.F, 30.F));
    shows_domains_ = radius_ >= 10 && rules_.colors() <= 7;
    swatch_side_ = std::clamp(radius_ * 0.7F, 14.F, 19.F);
    if (shows_domains_) area.take_bottom(swatch_side_ + 4);
    if (why_.about == Explanation::About::latest && why_.event.kind == EventKind::choose &&
        shows_domains_)
      before_guess_.emplace(rules_).undo(why_.event.move);
    const auto is_long = [&](const std::string& name) { return !fits_inside(name); };
    if (graph_.size() <= most_round_vertices && std::ranges::any_of(graph_.names, is_long))
      area.take_top(20);
    points_ = fit_places(graph_.places(), area.inset(radius_ * 1.3F + 6, radius_ + 6));
    for (const Event& move : input.search.played())
      forced_[move.move.var] = move.kind == EventKind::forced;
    if (focus_ >= 0) find_holders();
    ringed_.resize(forced_.size());
    for (const Cause& cause : why_.causes.because) ringed_[cause.move.var] = true;
  }

  void paint() {
    begin_key();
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
    if (focus_ >= 0) {
      scene_.pill(body(focus_).inset(-5)).fill(theme_.card).stroke(verdict(), 4).tag("focus");
    }
    for (int vertex = 0; vertex < graph_.size(); ++vertex) paint_vertex(vertex);
    if (graph_.size() <= most_round_vertices) paint_labels();
    paint_palette();
    if (why_.about == Explanation::About::latest && why_.event.kind == EventKind::choose &&
        heading_.h > 0)
      scene_.inscribe(heading_,
                      fmt::format("{} had {} left: none had fewer", graph_.names[focus_],
                                  count_of(rules_.colors_left(focus_), "colour")),
                      {18, verdict(), Font::bold, Align::centre});
  }

 private:
  static constexpr float least_swatch = 62;
  static constexpr float palette_row = 46;

  bool is_backing_up() const { return why_.about == Explanation::About::failure; }
  Color verdict() const {
    const bool has_succeeded = is_backing_up() && why_.event.kind == EventKind::solution;
    return has_succeeded ? theme_.undone.strong : tone_of(theme_, why_).strong;
  }

  /// Finds the oldest neighbour of the focus with each colour. While the search backs up, those are
  /// the causes.
  void find_holders() {
    holders_.assign(
        static_cast<std::size_t>(std::max(rules_.colors(), rules_at(why_, rules_).colors())), -1);
    // The palette shows the reason for symmetry.
    if (is_backing_up() || why_.event.reason == Reason::symmetry) why_.causes = {};
    for (const Event& played : (why_.then ? *why_.then : input_.search).played()) {
      const auto [vertex, color] = played.move;
      if (vertex == focus_) break;
      first_unused_ = std::max(first_unused_, color + 1);
      if (holders_[color] >= 0 || !std::ranges::binary_search(graph_.neighbours[focus_], vertex))
        continue;
      holders_[color] = vertex;
      if (is_backing_up()) why_.causes.because.push_back({played.move});
    }
  }

  void begin_key() {
    scene_.add_to_key({"—", "must differ", theme_.muted});
    if (shows_domains_ && rules_.keeps_domains()) {
      scene_.add_to_key({"b", "blue is free", theme_.series(0).strong,
                         "Under a vertex are the initials of the colours that it can still take."});
      scene_.add_to_key({"✕", "taken", theme_.muted, "A neighbour has this colour."});
    }
    if (rules_.options().propagate == Propagate::arc)
      scene_.add_to_key({"◤", "forced", theme_.forced.strong, "It was the only colour left."});
    scene_.add_to_key({"◯", "this step", verdict()});
  }

  Rect body(int vertex) const { return Rect::around(points_[vertex], 2 * radius_, 2 * radius_); }
  bool is_dim(int vertex) const {
    return !why_.causes.because.empty() && vertex != focus_ && !ringed_[vertex];
  }
  /// The vertex's colour. It may also be one that is being rejected, or that of an undone cause.
  int color_shown(int vertex) const {
    if (vertex == focus_ && !is_backing_up() && why_.event.kind == EventKind::reject)
      return why_.event.move.value;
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
    }
    heat_.draw(scene_, vertex, area, radius_);
    if (input_.answerable) scene_.answer_spot(area.inset(-3), {vertex, -1}, name);
  }

  /// Draws the vertex's domain below it, with a cross for each colour that it has lost.
  void paint_domain(int vertex) {
    Rect row = Rect::around(below(vertex) + Point{0, swatch_side_ / 2 - 7},
                            swatch_side_ * real(rules_.colors()), swatch_side_);
    if (!scene_.has_room(row.centre(), std::string(rules_.colors(), 'M'),
                         {least_text, {}, Font::bold, Align::centre}, bounds()))
      return;
    scene_.reserve(row);
    for (int color = 0; color < rules_.colors(); ++color) {
      const Rect place = row.take_left(swatch_side_).inset(0.5F);
      const Tone tone = theme_.series(color);
      if (vertex == focus_ ? holders_[color] >= 0
                           : !(before_guess_ ? *before_guess_ : rules_).is_free(vertex, color)) {
        scene_.cross(place.centre(), swatch_side_ * 0.24F, theme_.muted);
        continue;
      }
      scene_.box(place, 2).fill(tone.soft);
      scene_
          .text(place.centre() - Point{0, 1}, color_name(color).substr(0, 1),
                {swatch_side_ - 2, theme_.ink, Font::bold, Align::centre})
          .minor = true;
    }
  }

  /// Labels that collide are left out, so the names come first, starting with those that the step
  /// rests on.
  void paint_labels() {
    if (focus_ >= 0) paint_name(focus_);
    for (const bool is_ringed : {true, false}) {
      for (int vertex = 0; vertex < graph_.size(); ++vertex) {
        if (vertex != focus_ && ringed_[vertex] == is_ringed) paint_name(vertex);
      }
    }
    for (int vertex = 0; vertex < graph_.size() && shows_domains_; ++vertex) {
      if (color_shown(vertex) != uncolored) {
        paint_color_name(vertex);
      } else if (rules_.keeps_domains()) {
        paint_domain(vertex);
      }
    }
  }

  Rect bounds() const {
    const float top = input_.area.y + heading_.h;
    return {input_.area.x, top, input_.area.w, palette_.y - top};
  }
  Point below(int vertex) const {
    return points_[vertex] +
           Point{0, radius_ + (vertex == focus_ || ringed_[vertex] ? 15.F : 10.F)};
  }

  bool fits_inside(const std::string& name) const {
    return radius_ >= 8 && scene_.width(name, {least_text, {}, Font::bold}) <= 2 * radius_ + 4;
  }

  /// Writes the name in the vertex if it fits, and above it otherwise.
  void paint_name(int vertex) {
    TextStyle style{std::max(least_text, radius_ * 0.8F),
                    is_dim(vertex) ? theme_.muted : theme_.ink, Font::bold, Align::centre};
    const std::string& name = graph_.names[vertex];
    if (scene_.width(name, style) > 2 * radius_ - 4) style.size = least_text;
    Point place = points_[vertex];
    if (!fits_inside(name)) {
      const float half = scene_.width(name, style) / 2 + 1;
      place = {std::max(input_.area.x + half, std::min(place.x, input_.area.right() - half)),
               place.y - radius_ - (vertex == focus_ || ringed_[vertex] ? 15.F : 11.F)};
    }
    scene_.note(place, name, style, bounds());
  }

  /// Names the colour, for those who cannot tell the hues apart.
  void paint_color_name(int vertex) {
    const std::string word = color_name(color_shown(vertex));
    const TextStyle style{least_text, is_dim(vertex) ? theme_.muted : theme_.ink, Font::medium,
                          Align::centre};
    if (!scene_.has_room(below(vertex), word, style, bounds())) return;
    scene_.pill(Rect::around(below(vertex), scene_.width(word, style) + 4, 15)).fill(theme_.card);
    scene_.note(below(vertex), word, style, bounds());
  }

  /// Symmetry leaves out every unused colour but the first.
  bool is_skipped(int color) const {
    return rules_.options().symmetry && color > first_unused_ &&
           (is_backing_up() || why_.event.reason == Reason::symmetry);
  }

  /// Why the focus cannot take the colour. Empty if it can.
  std::string objection_to(int color, float room) const {
    if (focus_ < 0) return {};
    if (holders_[color] >= 0) {
      const std::string& name = graph_.names[holders_[color]];
      const std::string whole = name + " has it";
      return scene_.width(whole, {least_text, {}, Font::bold}) <= room ? whole : name;
    }
    if (is_skipped(color)) return "unused";
    const bool is_tried = is_backing_up() ||
                          (why_.about == Explanation::About::latest &&
                           std::ranges::count(input_.tried, Move{focus_, color}, &Event::move) > 0);
    return is_tried ? "tried" : "";
  }

  void paint_swatch(Rect cell, int color) {
    const std::string objection = objection_to(color, cell.w - 10);
    const bool is_subject = !is_backing_up() && color == why_.event.move.value;
    const bool is_unused = focus_ >= 0 && is_skipped(color + 1) && is_skipped(rules_.colors() - 1);
    const Tone tone = theme_.series(color);
    const Rect swatch = cell.take_top(27).inset(2, 1);
    scene_.box(swatch, 5)
        .fill(tone.soft)
        .stroke(is_subject ? verdict() : tone.strong, is_subject ? 3 : 1)
        .dashed(is_unused ? 4 : 0);
    if (!objection.empty())
      scene_.line(swatch.at(0.05F, 0.85F), swatch.at(0.95F, 0.15F), theme_.prune.strong, 2);
    scene_.inscribe(swatch.inset(1, 0), color_name(color),
                    {16, theme_.ink, Font::bold, Align::centre});
    scene_.inscribe(cell.inset(5, 0), objection, {16, theme_.ink, Font::bold, Align::centre});
    if (is_unused)
      scene_.add_to_key({"┅", "unused, so alike", theme_.muted,
                         "Colours that no vertex has are interchangeable, so only one is tried."});
  }

  /// Draws the colours by name. Under each that the focus cannot take, it says why.
  void paint_palette() {
    const int rows = static_cast<int>(std::lround(palette_.h / palette_row));
    if (rows == 0) return;
    const std::string subject = focus_ < 0 ? "" : "for " + graph_.names[focus_];
    const TextStyle heading{16, verdict(), Font::bold, Align::right};
    const float lead =
        std::min(std::max(56.F, scene_.width(subject, heading) + 8), palette_.w * 0.3F);
    const int columns = std::clamp(static_cast<int>((palette_.w - lead) / least_swatch), 1,
                                   std::max(1, (rules_.colors() + rows - 1) / rows));
    const VisibleRange visible =
        VisibleRange::around(std::max(why_.event.move.value, 0), rules_.colors(), rows * columns);
    Rect block = Rect::around(palette_.centre(), std::min(palette_.w, lead + 128 * real(columns)),
                              palette_.h);
    scene_.inscribe(block.take_left(lead).take_top(27).inset(3, 0), subject, heading);
    for (int i = 0; i < visible.count; ++i)
      paint_swatch(block.cell(i / columns, i % columns, rows, columns), visible.first + i);
    if (visible.count < rules_.colors())
      scene_.add_to_key({"", fmt::format("{} of {} colours shown", visible.count, rules_.colors()),
                         theme_.muted});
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
  std::vector<int> holders_;  ///< For each colour, the neighbour of the focus that has it, or -1.
  int first_unused_ = 0;      ///< No vertex before the focus has this colour, or a later one.
  Step edges_ = graph_.edge_count();
  /// At a guess the domains are those from before it, since its vertex was picked by them.
  std::optional<Rules> before_guess_;
  Rect heading_;
  Rect palette_;
  float swatch_side_;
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
          .solution_in_words = moves_of_solution,
          .listing_facts = listing_facts,
          .listing_call = listing_call};
}

}  // namespace backtrack::coloring
