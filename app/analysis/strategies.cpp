#include "app/analysis/strategies.hpp"

#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

std::vector<std::string> main_options(const Problem& problem) {
  std::vector<std::string> names;
  for (const Option& option : problem.options) {
    if (option.is_heuristic && names.size() < 2) names.emplace_back(option.name);
  }
  return names;
}

std::string answer_text(const RunSummary& result) {
  if (result.status == Status::stopped)
    return result.is_out_of_room ? "out of room" : "hit the step limit";
  if (result.status != Status::solved) return std::string(name(result.status));
  return result.answer.best ? "best " + *result.answer.best
                            : count_of(result.counts.solutions(), "solution");
}

Strategies::Strategies(const Setup& base, Scheduler scheduler)
    : base_(base.unaltered()),
      scheduler_(std::move(scheduler)),
      varied_(main_options(*base_.problem)) {
  restart();
}

void Strategies::toggle(std::string_view option) {
  std::vector<std::string> varied;
  for (const Option& known : base_.problem->options) {
    if (varies(known.name) != (known.name == option)) varied.emplace_back(known.name);
  }
  varied_ = std::move(varied);
  restart();
}

void Strategies::set_whole_file(bool whole_file) {
  whole_file_ = whole_file && base_.source;
  restart();
}

void Strategies::set_step_limit(Step limit) {
  step_limit_ = limit;
  restart();
}

void Strategies::restart() {
  constexpr std::size_t most_trials = 50'000;
  const std::vector<Settings> strategies = combinations(base_.settings, varied_);
  std::vector<Trial> trials;
  entries_.clear();
  settings_.clear();
  const std::size_t end = whole_file_ ? base_.source->entries.size() : base_.entry + 1;
  for (std::size_t entry = whole_file_ ? 0 : base_.entry;
       entry < end && trials.size() < most_trials; ++entry) {
    const auto instance = whole_file_ ? base_.source->entries[entry].instance : base_.instance;
    if (!instance) continue;
    for (const Settings& settings : strategies) {
      if (base_.problem->objection(*instance, settings)) continue;
      trials.push_back(trial_of(instance, settings));
      settings_.push_back(settings);
      entries_.push_back(entry);
    }
  }
  rows_.clear();
  seen_ = 0;
  first_row = 0;
  job_ = std::make_unique<MeasureJob>(std::move(trials), MeasurePlan{.max_steps = step_limit_});
  job_->start(scheduler_);
}

void Strategies::sort_by(Column column) {
  descending_ = column == sorted_by_ && !descending_;
  sorted_by_ = column;
  rows_.clear();
}

std::vector<std::string_view> costs_of(const Settings& base, const Problem& problem,
                                       std::span<const std::string> varied) {
  const bool may_have_frontier =
      traversal_of(base) != Traversal::depth || std::ranges::count(varied, "search") > 0;
  return may_have_frontier ? std::vector{max_frontier} : problem.costs;
}

double Strategies::figure(const RunSummary& result, Column column) const {
  switch (column) {
    case Column::answer:
      return result.answer.best ? to_double(parse_decimal(*result.answer.best).value_or(Decimal{}))
                                : static_cast<double>(result.counts.solutions());
    case Column::nodes: return static_cast<double>(result.counts.nodes());
    case Column::tried: return static_cast<double>(result.counts.tried());
    case Column::forced: return static_cast<double>(result.counts.forced());
    case Column::cost:
      return costs().empty() ? 0 : static_cast<double>(result.measure(costs().front()));
    case Column::steps: return static_cast<double>(result.counts.steps());
    default: return result.elapsed.count();
  }
}

const std::vector<Strategies::Row>& Strategies::rows() {
  const std::span<const RunSummary> results = job_->finished();
  if (!rows_.empty() && results.size() == seen_) return rows_;
  seen_ = results.size();
  rows_.clear();
  for (std::size_t trial = 0; trial < settings_.size(); ++trial) {
    rows_.push_back({trial, trial < seen_ ? &results[trial] : nullptr});
  }
  std::ranges::stable_sort(rows_, {}, [this](const Row& row) {
    const double sign = descending_ ? -1 : 1;
    if (sorted_by_ == Column::strategy) return std::pair(0, sign * static_cast<double>(row.trial));
    if (!row.result) return std::pair(2, 0.0);
    return std::pair(row.result->status == Status::stopped ? 1 : 0,
                     sign * figure(*row.result, sorted_by_));
  });
  return rows_;
}

std::string Strategies::name_of(std::size_t trial) const {
  const std::string strategy =
      varied_.empty() ? "As in the pane" : describe(settings_[trial], varied_);
  return whole_file_ ? fmt::format("No. {}: {}", entries_[trial] + 1, strategy) : strategy;
}

Setup Strategies::setup_for(std::size_t trial) const {
  Setup setup = whole_file_ ? setup_of(base_.source, entries_[trial]) : base_;
  setup.settings = settings_[trial];
  return setup;
}

}  // namespace backtrack
