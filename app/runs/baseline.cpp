#include "app/runs/baseline.hpp"

namespace backtrack {

bool is_same_run(Settings one, Settings other) {
  for (Settings* settings : {&one, &other}) {
    for (const Option& option : settings->table()) {
      if (!settings->has_effect(option)) settings->set(option.name, option.plain);
    }
    if (!settings->uses_seed()) settings->set_seed(1);
  }
  return one == other;
}

std::string differing_question(const Settings& own, const Settings& other) {
  std::vector<std::string> differing;
  for (const Option& option : own.table()) {
    if (!option.is_heuristic && !other.is(option.name, own.value(option.name).name))
      differing.emplace_back(option.name);
  }
  return describe(own, differing);
}

void Baseline::leave(const Settings& settings, const RunSummary& run) {
  constexpr std::size_t most_known = 16;
  std::erase_if(known_, [&](const Known& known) { return is_same_run(known.settings, settings); });
  if (known_.size() == most_known) known_.erase(known_.begin());
  known_.push_back({settings, run});
  run_.reset();
  outlines_before_ = false;
}

void Baseline::forget_runs() {
  known_.clear();
  outlines_before_ = false;
  measured_.reset();
  job_.reset();
  measurement_.reset();
  run_.reset();
}

void Baseline::update(const Run& own) {
  const Setup& setup = own.setup();
  const Progress& progress = own.progress();
  const Settings wanted = pinned.value_or(without_heuristics(setup.settings));
  const auto known = std::ranges::find_if(known_, [&](const Known& run) {
    return run.summary.complete && is_same_run(run.settings, wanted);
  });
  const bool is_own = is_same_run(wanted, setup.settings);
  if (is_own || known != known_.end() || (measured_ && !is_same_run(*measured_, wanted))) {
    job_.reset();
    measured_.reset();
    measurement_.reset();
  }
  if (!is_own && known == known_.end() && !measured_ && progress.state != IndexState::running) {
    measured_ = wanted;
    // The baseline gets enough time to go well past the pane's own run.
    const Seconds patience =
        std::clamp(3 * progress.elapsed, MeasurePlan::usual_patience, Seconds(20));
    job_ = std::make_unique<MeasureJob>(std::vector{trial_of(setup.instance, wanted)},
                                        MeasurePlan{.patience = patience, .wants_shape = true});
    constexpr Seconds moment = std::chrono::milliseconds(2);
    job_->start(own.scheduler(), progress.elapsed < moment ? moment : Seconds());
  }
  if (job_) {
    const bool done = job_->is_done();  // This comes first, so that the summary is then final.
    measurement_ = job_->summary(0);
    if (done) job_.reset();
  }

  const std::string question = differing_question(wanted, setup.settings);
  const std::string name = !question.empty() ? question : pinned ? "Pinned run" : "No heuristics";
  const bool has_before =
      !known_.empty() && differing_question(known_.back().settings, setup.settings).empty();
  run_.reset();
  if (is_own && has_before) run_ = {"Run before", known_.back().summary};
  if (!is_own && known != known_.end()) run_ = {name, known->summary};
  if (measurement_ && !measurement_->columns.empty()) run_ = {name, *measurement_};
  outlines_before_ = !is_own && has_before && !is_same_run(known_.back().settings, wanted);
}

}  // namespace backtrack
