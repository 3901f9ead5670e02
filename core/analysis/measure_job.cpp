#include "core/analysis/measure_job.hpp"

#include <cmath>

namespace backtrack {

RunSummary MeasureJob::summary(std::size_t trial) const {
  const std::scoped_lock lock(mutex_);
  return summaries_[trial];
}

Work MeasureJob::work(Deadline deadline) {
  while (!is_done()) {
    if (!attempt_) attempt_ = std::make_unique<Attempt>();
    const bool is_over = advance(*attempt_, deadline);
    if (is_over || plan_.wants_shape) {
      const std::scoped_lock lock(mutex_);
      summaries_[finished_] = attempt_->summary;
    }
    if (is_over) {
      attempt_.reset();
      ++finished_;
    }
    if (deadline.passed()) break;
  }
  return is_done() ? Work::done : Work::more;
}

bool MeasureJob::advance(Attempt& attempt, Deadline deadline) {
  if (attempt.estimator) return probe(attempt, *attempt.estimator, deadline);
  const Trial& trial = trials_[finished_];
  if (!attempt.search) {
    const RunSummary* smaller = trial.smaller ? &summaries_[*trial.smaller] : nullptr;
    const bool is_too_large = smaller != nullptr && !smaller->complete;
    if (is_too_large && !smaller->estimate) return true;
    attempt.patience = is_too_large ? Seconds() : plan_.patience;
    attempt.search = trial.start();
  }
  if (!(plan_.wants_shape ? index(attempt, deadline) : count(attempt))) return false;

  // Probes can only measure a whole tree that does not change as it is searched.
  const SearchTraits& traits = attempt.search->traits();
  if (!attempt.patience || attempt.summary.complete || attempt.summary.is_out_of_room ||
      traits.stops_at_first || traits.cuts_by_best || traits.deepens || traits.returns_values)
    return true;
  attempt.estimator.emplace(*trial.start(), 1);
  return false;
}

bool MeasureJob::count(Attempt& attempt) const {
  Solver& solver =
      attempt.solver ? *attempt.solver : attempt.solver.emplace(*attempt.search, plan_.max_steps);
  if (!solver.is_done()) solver.advance(std::chrono::milliseconds(1));
  if (!solver.is_done() && solver.elapsed() <= attempt.patience.value_or(Seconds::max()))
    return false;
  attempt.summary = solver.result();
  return true;
}

bool MeasureJob::index(Attempt& attempt, Deadline deadline) {
  Timeline& timeline =
      attempt.timeline
          ? *attempt.timeline
          : attempt.timeline.emplace(*attempt.search, IndexPolicy{.head_start = {}}, turns_);
  DepthProfile& profile =
      attempt.profile ? *attempt.profile : attempt.profile.emplace(timeline, Across::nodes);
  turns_.work(deadline);
  if (timeline.progress().elapsed > attempt.patience.value_or(Seconds::max())) timeline.stop();
  const StartSearch& start = trials_[finished_].start;
  attempt.summary.take_shape(timeline, profile, start, deadline);
  if (timeline.progress().state == IndexState::running || profile.unfinished()) return false;

  attempt.summary.is_out_of_room = timeline.progress().is_out_of_room;
  if (!attempt.summary.complete) attempt.summary.time = search_time(timeline, start);
  attempt.profile.reset();
  attempt.timeline.reset();
  return true;
}

bool MeasureJob::probe(Attempt& attempt, Estimator& estimator, Deadline deadline) {
  constexpr Step enough = 5000;
  const auto began = Clock::now();
  estimator.run(enough, deadline);
  attempt.probing += Clock::now() - began;
  if (estimator.probes() < enough && attempt.probing < MeasurePlan::usual_patience / 4)
    return false;
  const Estimate estimate = estimator.estimate();
  if (estimate.probes >= 100 && std::isfinite(estimate.mean) &&
      estimate.error < estimate.mean / 4 && estimate.mean > attempt.summary.size())
    attempt.summary.estimate = estimate.mean;
  return true;
}

}  // namespace backtrack
