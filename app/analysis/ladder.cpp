#include "app/analysis/ladder.hpp"

#include <ranges>

#include "app/runs/toggles.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

Ladder::Ladder(const Setup& base)
    : base_(base.unaltered()),
      rungs_{{"No heuristics", {}}},
      settings_{without_heuristics(base.settings)} {
  const auto add = [&](std::string_view label, std::string_view option, std::string_view value) {
    Settings next = settings_.back();
    next.choose(option, value);
    if (base.objection_to(next)) return;
    settings_.push_back(std::move(next));
    rungs_.push_back({"+ " + lowercase(label), {}});
  };
  for (const auto& [label, option, value] : base.problem->ladder) add(label, option, value);
  for (const Option& option : base.problem->options) {
    if (!base.problem->ladder.empty() || !option.is_heuristic || !option.featured) continue;
    if (option.is_extra && base.settings.is_plain(option)) continue;
    const OptionValue& on =
        option.is_extra ? base.settings.value(option.name) : first_on_value(option);
    add(on.label, option.name, on.name);
  }
  shown_ = rungs_.size();
  // The last rung comes first, since it is likely to be the quickest.
  std::vector<Trial> trials;
  for (const Settings& settings : settings_ | std::views::reverse)
    trials.push_back(trial_of(base_.instance, settings));
  job_ = std::make_unique<MeasureJob>(
      std::move(trials), MeasurePlan{.patience = MeasurePlan::usual_patience, .wants_shape = true});
}

Ladder::Ladder(const Setup& base, const Scheduler& scheduler) : Ladder(base) {
  job_->start(scheduler, std::chrono::milliseconds(4));
  update();
}

Work Ladder::work(Deadline deadline) {
  const Work left = job_->work(deadline);
  update();
  return left;
}

Setup Ladder::setup_for(std::size_t rung) const {
  Setup setup = base_;
  setup.settings = settings_[rung];
  return setup;
}

void Ladder::update() {
  if (!busy_) return;
  busy_ = !job_->is_done();  // This comes first, so that no summary changes after the last look.
  for (std::size_t i = 0; i < rungs_.size(); ++i)
    rungs_[i].summary = job_->summary(rungs_.size() - 1 - i);
}

}  // namespace backtrack
