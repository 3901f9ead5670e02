#include "visualizers/charts/plot.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// Maps values onto 0 to 1, with round numbers for ticks.
class Scale {
 public:
  Scale(double low, double high, bool logarithmic, float length) : logarithmic_(logarithmic) {
    const double most_ticks = std::max(2.F, length);
    low_ = logarithmic ? std::floor(transformed(low)) : low;
    high_ = std::max(transformed(high), low_ + (logarithmic || high >= 1 || high <= low ? 1 : 0));
    const double rough = (high_ - low_) / most_ticks;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    step_ = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    if (logarithmic || high >= 2) step_ = std::max(step_, 1.0);
  }

  float share(double value) const {
    return real(std::clamp((transformed(value) - low_) / (high_ - low_), 0.0, 1.0));
  }
  std::vector<double> ticks() const {
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(low_ / step_)); static_cast<double>(i) * step_ <= high_;
         ++i) {
      const double tick = static_cast<double>(i) * step_;
      values.push_back(logarithmic_ ? std::pow(10, tick) : tick);
    }
    return values;
  }

 private:
  double transformed(double value) const {
    return logarithmic_ ? std::log10(std::max(value, 1.0)) : value;
  }

  bool logarithmic_;
  double low_;
  double high_;
  double step_;
};

std::string tick_text(double value) {
  if (value >= 1e15) return fmt::format("{:.2g}", value);
  for (const auto& [unit, suffix] : {std::pair(1e12, "T"), {1e9, "B"}, {1e6, "M"}, {1e3, "k"}}) {
    if (value >= unit) return fmt::format("{:.4g}{}", value / unit, suffix);
  }
  return fmt::format("{:.4g}", value);
}

void draw_mark(Scene& scene, Point at, std::size_t index, Color color) {
  const Rect box = Rect::around(at, 9, 9);
  const bool hollow = index % 6 >= 3;
  Shape& mark = index % 3 == 2 ? scene.triangle(box.at(0.5F, 0), box.at(1, 1), box.at(0, 1))
                               : scene.box(box, index % 3 == 0 ? 4.5F : 0);
  mark.fill(hollow ? scene.theme().card : color).stroke(color, 1.5F);
}

/// Takes the title and legend off `area`. Returns false, having said why, if there is no data.
bool draw_heading(Scene& scene, Rect& area, const std::string& title,
                  std::span<const Series> series, std::string_view when_empty) {
  const Theme& theme = scene.theme();
  scene.label(area.take_top(24), title, {15, theme.ink, Font::bold});
  if (std::ranges::all_of(series, [](const Series& one) { return one.data.empty(); })) {
    scene.label(area, when_empty, {14, theme.muted, Font::regular, Align::centre});
    return false;
  }
  const TextStyle style{least_text, theme.ink};
  Rect line;
  for (std::size_t i = 0; i < series.size(); ++i) {
    const float width = scene.width(series[i].name, style) + 32;
    if (width > line.w) line = area.take_top(19);
    Rect entry = line.take_left(width);
    draw_mark(scene, entry.take_left(16).centre(), i, series[i].color);
    scene.label(entry.inset(2, 0), series[i].name, style);
  }
  area.take_top(10);
  area.take_right(18);
  return true;
}

void draw_x_axis(Scene& scene, Rect plot, const Scale& scale, const std::string& title) {
  const TextStyle style{least_text, scene.theme().muted, Font::regular, Align::centre};
  for (const double tick : scale.ticks()) {
    const Point foot = plot.at(scale.share(tick), 1);
    scene.line({foot.x, plot.y}, foot + Point{0, 4}, scene.theme().rule.faded(0.6F));
    scene.text(foot + Point{0, 14}, tick_text(tick), style);
  }
  scene.line(plot.at(0, 1), plot.at(1, 1), scene.theme().muted);
  scene.text(plot.at(0.5F, 1) + Point{0, 31}, title, style);
}

/// `place(x, y)` is where a datum is drawn.
void draw_curve(Scene& scene, const Series& series, const auto& place) {
  for (std::size_t i = 1; i < series.data.size(); ++i) {
    const Datum from = series.data[i - 1];
    const Datum to = series.data[i];
    if (to.margin > 0) {
      const Point top = place(from.x, to.y + to.margin);
      const Point bottom = place(to.x, to.y - to.margin);
      scene.box({top.x, top.y, bottom.x - top.x, bottom.y - top.y}).fill(series.color.faded(0.2F));
    }
    scene.line(place(from.x, from.y), place(to.x, to.y), series.color, 2)
        .dashed(to.is_estimate ? 3 : 0);
  }
}

}  // namespace

void draw_line_chart(Scene& scene, Rect area, const LineChart& chart) {
  if (!draw_heading(scene, area, chart.title, chart.series, chart.when_empty)) return;
  const Theme& theme = scene.theme();
  Datum low{1e300, 1e300};
  Datum high;
  for (const Series& series : chart.series) {
    for (const Datum datum : series.data) {
      low = {std::min(low.x, datum.x), std::min(low.y, datum.y)};
      high = {std::max(high.x, datum.x), std::clamp(datum.y * 1.08, high.y, 1e300)};
    }
  }
  const auto titled = [](const Axis& axis) {
    return axis.title + (axis.logarithmic ? " (log scale)" : "");
  };
  scene.label(area.take_top(14), titled(chart.y), {least_text, theme.muted});
  area.take_top(10);
  area.take_bottom(40);
  area.take_left(52);
  const Scale across(low.x, high.x, chart.x.logarithmic, area.w / 70);
  const Scale up(chart.y.from_zero ? 0 : std::max(0.0, low.y - (high.y - low.y) / 10), high.y,
                 chart.y.logarithmic, area.h / 30);
  const auto place = [&](double x, double y) { return area.at(across.share(x), 1 - up.share(y)); };

  for (const double tick : up.ticks()) {
    const Point start = area.at(0, 1 - up.share(tick));
    scene.line(start, start + Point{area.w, 0}, theme.rule.faded(0.6F));
    scene.text(start - Point{7, 0}, tick_text(tick),
               {least_text, theme.muted, Font::regular, Align::right});
  }
  draw_x_axis(scene, area, across, titled(chart.x));

  for (std::size_t index = 0; index < chart.series.size(); ++index) {
    const Series& series = chart.series[index];
    draw_curve(scene, series, place);
    const std::size_t every = series.data.size() <= 12 ? 1 : series.data.size() / 6;
    for (std::size_t i = every / 2; i < series.data.size(); i += every) {
      const Datum datum = series.data[i];
      draw_mark(scene, place(datum.x, datum.y), index, series.color);
      scene.hotspot(
          {Rect::around(place(datum.x, datum.y), 14, 14),
           fmt::format("{}\n{}{} at {} {}", series.name, datum.is_estimate ? "an estimated " : "",
                       datum.y < 1000 ? tick_text(datum.y) : abbreviated(datum.y), chart.x.title,
                       abbreviated(datum.x))});
    }
    if (series.cursor && std::isfinite(series.cursor->y))
      scene.circle(place(series.cursor->x, series.cursor->y), 6)
          .fill(theme.card)
          .stroke(series.color, 2.5F);
  }
}

void draw_bar_chart(Scene& scene, Rect area, const BarChart& chart) {
  if (!draw_heading(scene, area, chart.title, chart.series, chart.when_empty)) return;
  double longest = 1;
  for (const Series& series : chart.series) {
    for (const Datum datum : series.data) longest = std::max(longest, datum.y);
  }
  area.take_bottom(40);
  area.take_right(50);
  const Rect names = area.take_left(92);
  const Scale scale(0, longest, longest > 1000, area.w / 70);
  draw_x_axis(scene, area, scale, chart.unit + (longest > 1000 ? " (log scale)" : ""));

  const auto groups = static_cast<int>(chart.categories.size());
  for (int group = 0; group < groups; ++group) {
    scene.label(names.cell(group, 0, groups, 1).inset(6, 0), chart.categories[group],
                {14, scene.theme().ink, Font::regular, Align::right});
    std::vector<std::pair<std::size_t, double>> bars;
    for (std::size_t i = 0; i < chart.series.size(); ++i) {
      const auto found =
          std::ranges::find(chart.series[i].data, static_cast<double>(group), &Datum::x);
      if (found != chart.series[i].data.end()) bars.emplace_back(i, found->y);
    }
    const Rect slot = area.cell(group, 0, groups, 1);
    const float height = std::min(24.F, slot.h * 0.85F / real(bars.size()));
    Rect stack = Rect::around(slot.centre(), slot.w, height * real(bars.size()));
    for (const auto& [index, value] : bars) {
      Rect bar = stack.take_top(height).inset(0, 1);
      bar.w = std::max(2.F, bar.w * scale.share(value));
      scene.box(bar).fill(chart.series[index].color);
      draw_mark(scene, bar.at(1, 0.5F) + Point{10, 0}, index, chart.series[index].color);
      scene.note(bar.at(1, 0.5F) + Point{20, 0}, abbreviated(value),
                 {least_text, scene.theme().ink}, area.inset(-80, -8));
    }
  }
}

}  // namespace backtrack
