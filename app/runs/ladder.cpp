#include "app/runs/ladder.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

Climb::Climb(const Setup& base)
    : instance_(base.instance),
      settings_{without_heuristics(base.settings)},
      rungs_{{"No heuristics", {}}} {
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
    const OptionValue& on = option.is_extra
                                ? base.settings.value(option.name)
                                : option.values[option.values.front().name == option.plain ? 1 : 0];
    add(on.label, option.name, on.name);
  }
  left_ = rungs_.size();
}

Work Climb::work(Deadline deadline) {
  do {
    Survey& survey =
        survey_ ? *survey_
                : survey_.emplace([this] { return instance_->start(settings_[left_ - 1]); });
    const Work more = survey.work(deadline);
    rungs_[left_ - 1].footprint = survey.report();
    if (more != Work::done) continue;
    survey_.reset();
    if (--left_ == 0) return Work::done;
  } while (!deadline.passed());
  return Work::more;
}

Ladder::Ladder(const Setup& base, const Scheduler& scheduler)
    : base_(base.unaltered()),
      climb_(scheduler, std::make_unique<Climb>(base_), std::chrono::milliseconds(4)) {}

Setup Ladder::setup_for(std::size_t rung) const {
  Setup setup = base_;
  setup.settings = Climb(base_).settings()[rung];
  return setup;
}

void Ladder::update() {
  if (!busy_) return;
  busy_ = !climb_.is_done();  // Asked first, so that the report is the last.
  rungs_ = climb_.report();
}

}  // namespace backtrack
