#include "app/gui/pages/pages.hpp"
#include "core/text/wording.hpp"
#include "visualizers/charts/plot.hpp"
#include "visualizers/tree/probe_view.hpp"

namespace backtrack {
namespace {

Caption probe_caption(const ProbeLab::View& view) {
  if (!view.probe) return {"A RANDOM PROBE", "This tree is deep. The first probe is on its way."};
  const std::string sum = probe_sum(*view.probe, view.depth);
  if (view.is_at_end()) {
    return {"THE PROBE ENDS",
            fmt::format("No child can be entered here. This probe's estimate: {} nodes.", sum),
            EventKind::deepen};
  }
  const int children = view.probe->forks[view.depth].children;
  return {
      "A RANDOM PROBE",
      fmt::format(
          "{} can be entered here; suppose that every node at this depth has as many. So far: {}.",
          count_of(children, "child", "children"), sum),
      EventKind::choose};
}

Caption estimate_caption(const Estimate& estimate, const std::string& caveat) {
  return {estimate.probes == 0 ? "NO PROBE HAS ENDED YET"
          : estimate.probes == 1
              ? fmt::format("{} NODES, FROM ONE PROBE", abbreviated(estimate.mean))
              : fmt::format("{} ± {} NODES, FROM {}", abbreviated(estimate.mean),
                            abbreviated(2 * estimate.error), with_commas(estimate.probes)),
          caveat.empty()
              ? "One probe can be far off, but the mean of many tends to the true number of nodes."
              : caveat};
}

LineChart convergence(const Theme& theme, const ProbeLab::View& view, const Progress& run) {
  LineChart chart{.title = "The mean of the probes",
                  .x = {"probes", true},
                  .y = {"nodes"},
                  .when_empty = "Walk a probe to its end, or run many."};
  Series mean{"estimate, ± 2 standard errors", theme.guess.strong, {}};
  for (const auto& [probes, value, error] : view.history) {
    if (std::isfinite(value + error))
      mean.data.push_back({static_cast<double>(probes), value, 2 * error});
  }
  if (mean.data.empty()) return chart;
  const double last = std::max(mean.data.back().x, 10.0);
  chart.series.push_back(std::move(mean));
  if (run.complete()) {
    const auto nodes = static_cast<double>(run.counts.nodes());
    const std::string_view what = view.caveat.empty() ? "true count" : "this run's count";
    chart.series.push_back({fmt::format("{}, {}", what, with_commas(run.counts.nodes())),
                            theme.solution.strong,
                            {{1, nodes}, {last, nodes}}});
  }
  return chart;
}

}  // namespace

void estimate_page(Ui& ui, const Session& session, const ProbeLab& lab, Rect area) {
  const Pane& pane = session.focused();
  const ProbeLab::View& view = lab.view();
  area = page_frame(ui, area, "estimate", "Knuth's estimator", pane.setup().full_title());
  Rect controls = area.take_top(ui.is_paper() ? 0 : ui.target(40));
  const auto chip = [&](std::string_view command, std::string_view label, bool on) {
    command_chip(ui, controls.take_left(ui.chip_width(label)), command, label, {.on = on});
    controls.take_left(6);
  };
  chip("step", "One level down", false);
  chip("play", "Walk probes", lab.mode() == ProbeLab::Mode::walking);
  chip("many-probes", "Run many", lab.mode() == ProbeLab::Mode::sampling);

  Scene scene = ui.scene();
  area.take_bottom(8);
  const Rect whole = area;
  const auto draw_walk = [&](Rect room) {
    draw_caption(scene, room.take_bottom(caption_height(3)), probe_caption(view));
    room.take_bottom(10);
    const Rect board =
        room.w > room.h ? room.take_left(room.w * 0.48F) : room.take_top(room.h * 0.45F);
    view_for(*view.search).draw(scene, {*view.search, board.inset(6)});
    if (view.probe) draw_probe(scene, room, *view.probe, view.depth, *view.search);
  };
  const auto draw_mean = [&](Rect room) {
    draw_caption(scene, room.take_bottom(caption_height(3)),
                 estimate_caption(view.estimate, view.caveat));
    room.take_bottom(10);
    draw_line_chart(
        scene, room,
        convergence(ui.theme(), view, session.hides_outcome() ? Progress{} : pane.progress()));
  };
  if (ui.is_phone()) {
    view.estimate.probes > 1 && lab.mode() != ProbeLab::Mode::walking ? draw_mean(area)
                                                                      : draw_walk(area);
  } else if (has_one_column(ui)) {
    draw_walk(area.take_top(area.h / 2).inset(0, 4));
    draw_mean(area);
  } else {
    const Rect right = area.take_right(area.w * 0.38F);
    area.take_right(20);
    draw_walk(area);
    draw_mean(right);
  }
  const bool sampling = lab.mode() == ProbeLab::Mode::sampling;
  if (sampling) ui.paint(scene);
  if (!sampling) ui.animate("probe", scene, {.variant = view.depth}, whole.inset(-6));
  ui.hovered_spot(scene, ui.touch("probe", whole));
}

}  // namespace backtrack
