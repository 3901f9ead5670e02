#include "app/analysis/growth.hpp"

#include "app/analysis/strategies.hpp"
#include "core/catalog/catalog.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Growth::Growth(const Setup& preferred, Scheduler scheduler) : scheduler_(std::move(scheduler)) {
  const Problem* problem = preferred.problem;
  Settings base = preferred.settings;
  if (problem->sizes.empty()) {
    problem =
        &*std::ranges::find_if(problems(), [](const Problem& one) { return !one.sizes.empty(); });
    base = Settings(problem->options);
    base.set("find", "all");
  } else {
    const std::string input = preferred.instance->write().input;
    own_size_ = static_cast<int>(parse_integer(split_words(input).front()).value_or(0));
  }
  sizes_ = problem->sizes;
  while (sizes_.back() < own_size_) sizes_.push_back(sizes_.back() + 1);
  title_ = fmt::format("Growth: {}, {}", problem->title, lowercase(base.value("find").label));

  const std::vector<Settings> strategies = combinations(base, main_options(*problem));
  for (const Settings& settings : strategies)
    names_.push_back(describe(settings, main_options(*problem)));
  std::vector<Trial> trials;
  for (const int size : sizes_) {
    const auto instance = read_first(*problem, {std::to_string(size)}).instance;
    for (const Settings& settings : strategies) {
      Trial trial = trial_of(instance, settings);
      if (size > sizes_.front()) trial.smaller = trials.size() - strategies.size();
      trials.push_back(std::move(trial));
    }
  }
  job_ = std::make_unique<MeasureJob>(std::move(trials),
                                      MeasurePlan{.patience = MeasurePlan::usual_patience});
}

std::vector<Growth::Curve> Growth::curves() {
  if (!std::exchange(has_started_, true)) job_->start(scheduler_);
  busy_ = !job_->is_done();  // This comes first, so that no run finishes after the last look.
  std::vector<Curve> curves;
  curves.reserve(names_.size());
  for (const std::string& name : names_) curves.push_back({name});
  for (std::size_t trial = 0; const RunSummary& run : job_->finished()) {
    const int size = sizes_[trial / curves.size()];
    Curve& curve = curves[trial++ % curves.size()];
    if (run.complete || run.estimate) curve.nodes.emplace_back(size, run.size());
    if (run.complete) curve.last_exact = size;
  }
  return curves;
}

}  // namespace backtrack
