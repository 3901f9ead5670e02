#include "visualizers/charts/strip.hpp"

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Below this share of the scale, a search needs the magnifier.
constexpr double least_share = 0.2;

void draw_cursor(Scene& scene, const StepAxis& axis, Step node) {
  if (node <= axis.range.after || node > axis.range.last) return;
  const float x = axis.x(node);
  scene.line({x, axis.area.y - 2}, {x, axis.area.bottom() + 1}, scene.theme().ink, 2.5F);
}

/// Writes the text on a patch that ends at `right`, unless it would cover the first `taken` units
/// of the lane. Returns where the patch starts.
float name_lane(Scene& scene, Rect lane, float taken, float right, std::string text, Color color) {
  const TextStyle style{least_text, color, Font::medium, Align::right};
  const float width = scene.width(text, style) + 10;
  if (right - lane.x - taken < width || lane.h < 15) return right;
  const Rect patch = Rect::around({right - width / 2, lane.bottom() - 8}, width, 16);
  scene.box(patch, 4).fill(scene.theme().card.faded(0.85F));
  scene.text(patch.at(1, 0.5F) - Point{4, 0}, std::move(text), style);
  return patch.x;
}

/// Draws the run and those it is compared with. Returns the area that the run itself fills.
Rect draw_to_scale(Scene& scene, Rect lane, const StripInput& input, ShapeScale scale,
                   std::optional<float> cursor) {
  const Theme& theme = scene.theme();
  if (input.baseline) {
    draw_shape_of(scene, lane, input.baseline->summary, scale,
                  {.color = mix(theme.card, theme.muted, 0.5F), .marks_solutions = false});
  }
  const Rect own = draw_shape_of(scene, lane, input.run, scale,
                                 {theme.guess.strong, cursor, false, cursor.has_value(), "shape"});
  if (input.before) draw_outline(scene, lane, *input.before, scale, theme.accent.strong);
  // A smaller baseline is hidden under the run, so outline it.
  if (input.baseline && input.baseline->summary.size() <= input.run.size() && !input.before)
    draw_outline(scene, lane, input.baseline->summary, scale, theme.ink);
  float right = lane.right();
  if (input.baseline) {
    // A smaller baseline lies under the run, so its name goes just after its end.
    const std::string name =
        fmt::format("{}: {}", input.baseline->name, nodes_text(input.baseline->summary));
    const float end = scale.part(lane, input.baseline->summary.size()).right() +
                      scene.width(name, {least_text, theme.ink, Font::medium}) + 14;
    const bool is_under = end < own.right();
    const float start =
        name_lane(scene, lane, is_under ? 0 : own.w, is_under ? end : right, name, theme.ink);
    if (!is_under) right = start;
  }
  if (input.before) {
    const std::string name = "Run before: " + nodes_text(*input.before);
    const float end = std::max(own.right(), scale.part(lane, input.before->size()).right()) +
                      scene.width(name, {least_text, theme.ink, Font::medium}) + 16;
    name_lane(scene, lane, own.w, std::min(end, right - 4), name, theme.accent.strong);
  }
  return own;
}

void draw_funnel(Scene& scene, Rect from, Rect to) {
  const Color color = scene.theme().guess.soft;
  scene.triangle(from.at(0, 1), from.at(1, 1), to.at(1, 0)).fill(color);
  scene.triangle(from.at(0, 1), to.at(1, 0), to.at(0, 0)).fill(color);
}

/// Draws a frame for the magnified run, and returns it. It is clearly shorter than the lane above,
/// so that nobody takes their scales to be equal.
Rect draw_magnifier(Scene& scene, Rect area) {
  const Theme& theme = scene.theme();
  const Rect frame = area.take_left(area.w * 0.5F);
  scene.box(frame.inset(-1.5F), 3).stroke(theme.guess.strong.faded(0.6F));
  area.take_left(8);
  scene.inscribe(area.inset(0, std::min(0.F, area.h / 2 - 9)), "this search, enlarged",
                 {least_text, theme.guess.strong, Font::medium});
  return frame;
}

}  // namespace

StepAxis draw_strip(Scene& scene, Rect area, const StripInput& input) {
  const NodeRange whole{0, input.run.counts.nodes()};
  ShapeScale own;
  own.include(input.run);
  ShapeScale scale = own;
  if (input.baseline) scale.include(input.baseline->summary);
  if (input.before) scale.include(*input.before);

  if (!input.close_up && own.nodes >= scale.nodes * least_share) {
    const StepAxis axis{whole, scale.part(area, own.nodes)};
    draw_to_scale(scene, area, input, scale, axis.x(input.node));
    draw_cursor(scene, axis, input.node);
    return axis;
  }

  const NodeRange range = input.close_up ? input.close_up->range() : whole;
  if (!input.hides_ahead && area.h > 30) {
    const Rect lane = area.take_top(std::max(17.F, area.h * 0.48F));
    area.take_top(std::max(4.F, area.h * 0.12F));
    const StepAxis small{whole,
                         {lane.x, lane.y, draw_to_scale(scene, lane, input, scale, {}).w, lane.h}};
    const Rect part{small.x(range.after), lane.y,
                    std::max(2.F, small.x(range.last) - small.x(range.after)), lane.h};
    if (!input.close_up) area = draw_magnifier(scene, area);
    draw_funnel(scene, part, area);
    if (input.close_up) scene.box(part).stroke(scene.theme().ink, 1.2F);
  }
  const StepAxis axis{range, area};
  const std::span<const Column> columns =
      input.close_up ? input.close_up->columns() : input.run.columns;
  draw_columns(scene, area, columns, own,
               {scene.theme().guess.strong, axis.x(input.node), input.hides_ahead});
  if (const Step nodes = range.size();
      input.close_up && !input.hides_ahead && real(nodes) * 7 < area.w) {
    for (Step node = range.after + 1; node < range.last; ++node)
      scene.line({axis.x(node), area.y}, {axis.x(node), area.bottom()}, scene.theme().card);
  }
  draw_cursor(scene, axis, input.node);
  return axis;
}

}  // namespace backtrack
