#include "app/gui/pages/pages.hpp"
#include "visualizers/charts/plot.hpp"

namespace backtrack {
namespace {

Series series_for(const Ui& ui, const Session& session, std::size_t index) {
  const Setup& setup = session.panes[index].setup();
  return {fmt::format("Pane {}: {}, {}", index + 1, setup.problem->title, setup.title),
          ui.theme().series(static_cast<int>(index)).strong,
          {}};
}

Datum at(Step step, auto value) { return {static_cast<double>(step), static_cast<double>(value)}; }

LineChart nodes_chart(Ui& ui, Session& session) {
  LineChart chart{"Nodes over steps", {"step"}, {"nodes"}};
  for (std::size_t i = 0; i < session.panes.size(); ++i) {
    Pane& pane = session.panes[i];
    if (!pane.run().history().update(Deadline::after(std::chrono::microseconds(700))))
      ui.request_frame();
    Series series = series_for(ui, session, i);
    for (const History::Sample& sample : pane.run().history().samples())
      series.data.push_back(at(sample.step, sample.nodes));
    series.cursor = at(pane.step(), pane.search().counts().nodes());
    chart.series.push_back(std::move(series));
  }
  return chart;
}

BarChart prunes_chart(const Ui& ui, const Session& session) {
  const bool hides_outcome = session.hides_outcome();
  BarChart chart{
      .title = hides_outcome ? "Prunes by reason, so far" : "Prunes by reason, in the whole run",
      .unit = "prunes",
      .when_empty = "Nothing is pruned."};
  for (std::size_t i = 0; i < session.panes.size(); ++i)
    chart.series.push_back(series_for(ui, session, i));
  for (std::size_t i = 0; i < session.panes.size(); ++i) {
    const Pane& pane = session.panes[i];
    for (const ReasonEntry& entry : pane.search().traits().reasons()) {
      const Step count =
          (hides_outcome ? pane.search().counts() : pane.progress().counts).of(entry.reason);
      if (count == 0 || !prunes.contains(entry.explains)) continue;
      auto category = std::ranges::find(chart.categories, entry.words);
      if (category == chart.categories.end())
        category = chart.categories.emplace(category, entry.words);
      chart.series[i].data.push_back(at(category - chart.categories.begin(), count));
    }
  }
  return chart;
}

/// "best 90"
std::string reading(const Gauge& gauge) {
  return std::isinf(gauge.value) ? std::string(gauge.name)
                                 : fmt::format("{} {:g}", gauge.name, gauge.value);
}

/// It charts the focused pane if that has gauges, and otherwise the first pane that does.
LineChart gauges_chart(const Ui& ui, Session& session) {
  LineChart chart{.title = "Best and bound",
                  .x = {"step"},
                  .y = {"value"},
                  .when_empty = "Open a knapsack or a tour in a pane to see this."};
  for (std::size_t i = 0; i < session.panes.size(); ++i) {
    Pane& pane = session.panes[(session.panes.focus() + i) % session.panes.size()];
    const std::vector<Gauge> now = pane.search().narrator().gauges();
    if (now.size() < 2) continue;
    chart.y.from_zero = pane.search().traits().is_depth_first;
    chart.title =
        fmt::format("{}: {} and {}", pane.setup().problem->title, reading(now[1]), reading(now[0]));
    for (std::size_t gauge = 0; gauge < now.size(); ++gauge) {
      Series series{std::string(now[gauge].name),
                    gauge == 0 ? ui.theme().guess.strong : ui.theme().solution.strong,
                    {},
                    at(pane.step(), now[gauge].value)};
      for (const History::Sample& sample : pane.run().history().samples())
        series.data.push_back(at(sample.step, sample.gauges[gauge].value));
      // A search for the least cost has no best at first, and a dead end has no bound.
      std::erase_if(series.data, [](Datum datum) { return std::isinf(datum.y); });
      chart.series.push_back(std::move(series));
    }
    break;
  }
  return chart;
}

/// Call it after `nodes_chart`, which takes the samples.
LineChart memory_chart(const Ui& ui, Session& session) {
  LineChart chart{"Memory: the frontier, or else the path", {"step"}, {"nodes"}};
  for (std::size_t i = 0; i < session.panes.size(); ++i) {
    Pane& pane = session.panes[i];
    Series& series = chart.series.emplace_back(series_for(ui, session, i));
    for (const History::Sample& sample : pane.run().history().samples())
      series.data.push_back(at(sample.step, sample.held));
    series.cursor = at(pane.step(), pane.search().nodes_held());
  }
  return chart;
}

/// Leaves out what lies after the step on show.
LineChart up_to_cursor(LineChart chart) {
  for (Series& series : chart.series)
    std::erase_if(series.data,
                  [&](Datum datum) { return datum.x > series.cursor.value_or(datum).x; });
  return chart;
}

LineChart growth_chart(const Ui& ui, Growth& growth) {
  LineChart chart{growth.title(), {"size"}, {"nodes", true}};
  for (const Growth::Curve& curve : growth.curves()) {
    Series series{curve.name, ui.theme().series(static_cast<int>(chart.series.size())).strong, {}};
    for (const auto& [size, nodes] : curve.nodes) {
      series.data.push_back(at(size, nodes));
      series.data.back().is_estimate = size > curve.last_exact;
      if (size > curve.last_exact) chart.x.title = "size (dashed: estimated)";
      if (size == growth.own_size()) series.cursor = series.data.back();
    }
    chart.series.push_back(std::move(series));
  }
  return chart;
}

}  // namespace

void charts_page(Ui& ui, Session& session, Growth& growth, Rect area) {
  const std::size_t panes = session.panes.size();
  area = page_frame(
      ui, area, "charts", "Charts",
      panes == 1 ? session.focused().setup().full_title() : fmt::format("All {} panes", panes));
  const auto quarter = [&](int index) {
    const int columns = has_one_column(ui) ? 1 : 2;
    return area.inset(-10, 0)
        .cell(index / columns, index % columns, 4 / columns, columns)
        .inset(10, 3);
  };
  Scene scene = ui.scene();
  const bool hides_outcome = session.hides_outcome();
  const auto known = [&](const LineChart& chart) {
    return hides_outcome ? up_to_cursor(chart) : chart;
  };
  draw_line_chart(scene, quarter(0), known(nodes_chart(ui, session)));
  draw_bar_chart(scene, quarter(1), prunes_chart(ui, session));
  draw_line_chart(scene, quarter(2), known(gauges_chart(ui, session)));
  draw_line_chart(scene, quarter(3),
                  session.panes.has_frontier() ? known(memory_chart(ui, session))
                  : hides_outcome ? LineChart{growth.title(), {}, {}, {}, "Hidden with the totals."}
                                  : growth_chart(ui, growth));
  ui.paint(scene);
  ui.hovered_spot(scene, ui.touch("charts", area));
}

}  // namespace backtrack
