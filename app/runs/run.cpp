#include "app/runs/run.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

Run::Run(Setup setup, const Search& start, Scheduler scheduler)
    : setup_(std::move(setup)), scheduler_(std::move(scheduler)), timeline_(start, {}, scheduler_) {
  if (!timeline_.progress().complete() && !start.traits().cuts_by_best && !start.traits().deepens)
    forecast_.emplace(scheduler_, std::make_unique<Forecast>(timeline_));
}

void Run::renumber(Numbering numbering) {
  numbering_ = numbering;
  end_.renumber(numbering);
  scout_.renumber(numbering);
  tree_.renumber(numbering);
}

void Run::update() {
  read_progress();
  end_.seek(progress_.steps);
}

std::optional<Step> Run::find(Place place) {
  if (place.ordinal == 0) return 0;
  if (scout_.seek_nth(place.kinds, place.ordinal)) return scout_.step();
  return progress_.state == IndexState::running ? std::nullopt : std::optional(progress_.steps);
}

std::string Run::forecast() const {
  const Estimate estimate = forecast_ ? forecast_->report() : Estimate{};
  const SearchTraits& traits = totals().traits();
  if (traits.cuts_by_best) return "no forecast: the tree shrinks with each new best";
  if (traits.deepens) return "no forecast: each deepening is a new tree";
  const auto nodes = static_cast<double>(progress_.counts.nodes());
  if (estimate.probes < 30 || estimate.mean <= nodes) return {};
  const double seconds = progress_.elapsed.count() * (estimate.mean / nodes - 1);
  return fmt::format("{} {} nodes, {} left", traits.stops_at_first ? "at most about" : "about",
                     abbreviated(estimate.mean), duration_text(seconds));
}

const RunSummary& Run::measure(Deadline deadline) {
  summary_.take_shape(
      timeline_, whole_, [this] { return setup_.start(); }, deadline);
  return summary_;
}

const DepthProfile& Run::profile(Chart chart, StepRange range, int columns, Deadline deadline) {
  DepthProfile& chosen = profiles_.at(static_cast<std::size_t>(chart));
  chosen.update(range, columns, deadline);
  return chosen;
}

}  // namespace backtrack
