#include "app/runs/growth.hpp"

#include "app/runs/strategies.hpp"
#include "core/problems/catalog.hpp"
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
  std::vector<int> sizes = problem->sizes;
  while (sizes.back() < own_size_) sizes.push_back(sizes.back() + 1);
  title_ = fmt::format("Growth: {}, {}", problem->title, lowercase(base.value("find").label));
  planned_ = std::make_unique<Series>(*problem, base, std::move(sizes));
}

std::vector<Growth::Curve> Growth::curves() {
  if (planned_) series_ = std::make_unique<Running<Series>>(scheduler_, std::move(planned_));
  busy_ = !series_->is_done();  // Asked first, so that the report is the last.
  return series_->report();
}

Growth::Series::Series(const Problem& problem, const Settings& base, std::vector<int> sizes)
    : problem_(problem),
      sizes_(std::move(sizes)),
      strategies_(combinations(base, main_options(problem))) {
  for (const Settings& settings : strategies_)
    curves_.push_back({describe(settings, main_options(problem))});
}

Work Growth::Series::work(Deadline deadline) {
  while (done_ < sizes_.size() * curves_.size()) {
    const int size = sizes_[done_ / curves_.size()];
    Curve& curve = curves_[done_ % curves_.size()];
    const Settings& settings = strategies_[done_ % curves_.size()];
    // Once a size has been too large to finish, the larger ones are only probed.
    const bool hopeless = done_ >= curves_.size() && curve.last_exact < size - 1;
    if (hopeless && (curve.nodes.empty() || curve.nodes.back().first < size - 1)) {
      ++done_;
      continue;
    }
    const auto start = [this, size, &settings] {
      return read_first(problem_, {std::to_string(size)}).instance->start(settings);
    };
    Survey& survey =
        survey_ ? *survey_ : survey_.emplace(start, hopeless ? Seconds() : Survey::usual_patience);
    if (survey.work(deadline) == Work::done) {
      const Footprint run = survey.report();
      if (run.complete || run.estimate) curve.nodes.emplace_back(size, run.size());
      if (run.complete) curve.last_exact = size;
      survey_.reset();
      ++done_;
    }
    if (deadline.passed()) return Work::more;
  }
  return Work::done;
}

}  // namespace backtrack
