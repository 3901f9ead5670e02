#include "core/analysis/saving.hpp"

#include <cmath>

#include "core/text/wording.hpp"

namespace backtrack {
namespace {

/// For a factor above 1. A lower limit must not be rounded up.
std::string factor_text(double factor, std::string_view way, bool rounds_down) {
  const auto rounded = [=](double value, double unit) {
    return (rounds_down ? std::floor(value / unit) : std::round(value / unit)) * unit;
  };
  if (factor < 1.1) {
    const double percent = rounded(100 * (way == "fewer" ? 1 - 1 / factor : factor - 1), 1);
    return percent < 1 ? fmt::format("a little {}", way) : fmt::format("{:g}% {}", percent, way);
  }
  if (factor < 9.95) return fmt::format("{:g}× {}", rounded(factor, 0.1), way);
  const double unit = factor < 1e5 ? 1 : std::pow(10, std::floor(std::log10(factor)) - 2);
  return fmt::format("{}× {}", abbreviated(rounded(factor, unit)), way);
}

std::string change_text(double from, double to, bool rounds_down = false) {
  return to < from ? factor_text(from / to, "fewer", rounds_down)
                   : factor_text(to / from, "more", rounds_down);
}

/// "3× slower" or "3× faster", if the time clearly goes the other way than the nodes.
std::string contrary_time(const RunSummary& run, const RunSummary& baseline, Saving::Way way) {
  const bool fewer = way == Saving::Way::fewer;
  const Seconds longer = (fewer ? run : baseline).time.best;
  const Seconds shorter = (fewer ? baseline : run).time.best;
  if (!run.complete || !baseline.complete || !run.time.is_repeatable ||
      !baseline.time.is_repeatable || longer < SearchTime::least_told || longer < shorter * 1.5)
    return {};
  const double factor = longer / shorter;
  return factor_text(factor < 3 ? factor : std::round(factor), fewer ? "slower" : "faster", false);
}

}  // namespace

std::string nodes_text(const RunSummary& run) {
  if (run.estimate) return "an estimated " + abbreviated(*run.estimate);
  if (run.complete) return with_commas(run.counts.nodes());
  const double unit = run.size() < 1e5 ? 1 : std::pow(10, std::floor(std::log10(run.size())) - 2);
  return "at least " + abbreviated(std::floor(run.size() / unit) * unit);
}

Saving saving_of(const RunSummary& run, const RunSummary& baseline) {
  const bool fewer = run.size() < baseline.size();
  const RunSummary& smaller = fewer ? run : baseline;
  const RunSummary& larger = fewer ? baseline : run;
  if (!smaller.complete && !smaller.estimate) return {};
  if (run.size() == baseline.size()) {
    if (!larger.complete) return {};
    const auto tried = [](const RunSummary& one) {
      return static_cast<double>(one.counts.tried());
    };
    if (tried(run) == tried(baseline)) return {Saving::Way::same, "same", "nodes"};
    return {tried(run) < tried(baseline) ? Saving::Way::fewer : Saving::Way::more,
            change_text(tried(baseline), tried(run)), "tried",
            fmt::format("than {}, in the same nodes", with_commas(baseline.counts.tried()))};
  }
  const bool is_limit = !larger.complete && !larger.estimate;
  if (is_limit && larger.size() < smaller.size() * 1.1) return {};
  const std::string_view hedge = smaller.estimate || larger.estimate ? "about " : "";
  const Saving::Way way = fewer ? Saving::Way::fewer : Saving::Way::more;
  return {way,
          fmt::format("{}{}{}", is_limit ? "at least " : "", hedge,
                      change_text(baseline.size(), run.size(), is_limit)),
          "nodes", baseline.complete || baseline.estimate ? "than " + nodes_text(baseline) : "",
          contrary_time(run, baseline, way)};
}

}  // namespace backtrack
