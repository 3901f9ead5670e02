#include "app/gui/panels/panels.hpp"
#include "core/text/wording.hpp"
#include "visualizers/charts/strip.hpp"

namespace backtrack {
namespace {

/// While the outcome is hidden, so is the shape, except of two compared runs that have both been
/// watched to their end.
bool hides_shape(const PaneFrame& frame) {
  const Comparison* comparison = frame.session.panes.comparison();
  return frame.session.hides_outcome() && (comparison == nullptr || !frame.pane.search().at_end() ||
                                           !comparison->other(frame.pane).search().at_end());
}

std::string tip_for(const StepAxis& axis, float x, const StripInput& input) {
  std::string tip = "The whole search. Across: nodes, in order. Down: depth.";
  if (input.baseline) tip += fmt::format("\nGrey, at the same scale: {}.", input.baseline->name);
  if (input.before)
    tip += fmt::format("\nOutlined: the run before, of {} nodes.", nodes_text(*input.before));
  if (input.hides_ahead) return tip;
  return tip + fmt::format("\nClick to go to node {}. The wheel zooms.",
                           with_commas(std::max(axis.range.after + 1, axis.step_at(x))));
}

}  // namespace

void shape_panel(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  Run& run = pane.run();
  const bool hides_outcome = hides_shape(frame);
  const Step node = pane.search().counts().nodes();
  const RunSummary& summary = pane.run().measure(Deadline::after(frame.budget / 2));
  const std::optional<NodeRange> part =
      hides_outcome ? NodeRange{0, round_above(pane.playhead().furthest().nodes())}
                    : pane.view.close_up;
  const DepthProfile* close_up =
      part ? &run.profile(Run::Chart::close_up, *part, static_cast<int>(area.w / 2),
                          Deadline::after(frame.budget))
           : nullptr;
  if (!run.is_measured() || (close_up && close_up->unfinished())) ui.request_frame();

  const std::optional<NamedRun> baseline = baseline_of(frame);
  const bool outlines = baseline && frame.session.panes.comparison() == nullptr;
  const StripInput input{summary,
                         node,
                         close_up,
                         baseline ? &*baseline : nullptr,
                         outlines ? pane.baseline.before() : nullptr,
                         hides_outcome};
  Scene scene = ui.scene();
  const Rect whole = area;
  if (area.h >= 70)
    scene.inscribe(area.take_top(18).inset(4, 0), "The whole search. Across: nodes. Down: depth.",
                   {least_text, ui.theme().muted});
  const StepAxis axis = draw_strip(scene, area.inset(4, 3), input);
  ui.animate("shape", scene, {.variant = static_cast<std::uint64_t>(pane.run_number())},
             whole.inset(-2));

  const Touch touch = ui.touch("shape", area, tip_for(axis, ui.mouse().x, input));
  if (!hides_outcome) zoom_range(ui, pane.view.close_up, summary.counts.nodes(), touch, axis.area);
  const Step first = axis.range.after + 1;
  const Step pointed =
      std::clamp(axis.step_at(ui.mouse().x), first,
                 hides_outcome ? std::max(pane.playhead().furthest().nodes(), first) : no_limit);
  if ((touch.held || touch.clicked) && pointed != node && seek_node(run.scout(), pointed))
    frame.session.panes.go_to(run.scout().step());
}

std::optional<NamedRun> baseline_of(const PaneFrame& frame) {
  Pane& pane = frame.pane;
  if (hides_shape(frame) || pane.setup().is_altered() || !frame.wants(Part::counts))
    return std::nullopt;
  // Compared panes are measured against each other, so they have one scale.
  if (const Comparison* comparison = frame.session.panes.comparison()) {
    const Pane& other = comparison->other(pane);
    const std::string question = differing_question(other.setup().settings, pane.setup().settings);
    return NamedRun{question.empty() ? "Other pane" : question,
                    other.run().measure(Deadline::after({}))};
  }
  pane.baseline.update(pane.run());
  const NamedRun* baseline = pane.baseline.run();
  return baseline ? std::optional(*baseline) : std::nullopt;
}

}  // namespace backtrack
