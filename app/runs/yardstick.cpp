#include "app/runs/yardstick.hpp"

namespace backtrack {
namespace {

/// The seed and overruled options are no difference, unless they have an effect.
bool is_same_run(Settings one, Settings other) {
  for (Settings* settings : {&one, &other}) {
    for (const Option& option : settings->table()) {
      if (!settings->has_effect(option)) settings->set(option.name, option.plain);
    }
    if (!settings->uses_seed()) settings->set_seed(1);
  }
  return one == other;
}

}  // namespace

void Yardstick::leave(const Settings& settings, const Footprint& run) {
  constexpr std::size_t most_known = 16;
  std::erase_if(known_, [&](const Known& known) { return is_same_run(known.settings, settings); });
  if (known_.size() == most_known) known_.erase(known_.begin());
  known_.push_back({settings, run});
  baseline_.reset();
  outlines_before_ = false;
}

void Yardstick::update(const Setup& setup, const Progress& progress, const Scheduler& scheduler) {
  const Settings wanted = pinned.value_or(without_heuristics(setup.settings));
  const auto known = std::ranges::find_if(known_, [&](const Known& run) {
    return run.footprint.complete && is_same_run(run.settings, wanted);
  });
  const bool is_own = is_same_run(wanted, setup.settings);
  if (is_own || known != known_.end() || (surveyed_ && !is_same_run(*surveyed_, wanted))) {
    survey_.reset();
    surveyed_.reset();
    survey_result_.reset();
  }
  if (!is_own && known == known_.end() && !surveyed_ && progress.state != IndexState::running) {
    surveyed_ = wanted;
    // Long enough to get well past the pane's own run.
    const Seconds patience = std::clamp(3 * progress.elapsed, Survey::usual_patience, Seconds(20));
    survey_ = std::make_unique<Running<Survey>>(
        scheduler,
        std::make_unique<Survey>(
            [instance = setup.instance, wanted] { return instance->start(wanted); }, patience),
        progress.elapsed < std::chrono::milliseconds(2) ? std::chrono::milliseconds(2) : Seconds());
  }
  if (survey_) {
    const bool done = survey_->is_done();  // Asked first, so that the report is the last.
    survey_result_ = survey_->report();
    if (done) survey_.reset();
  }

  const std::string name = pinned ? "pinned" : "no heuristics";
  baseline_.reset();
  if (is_own && !known_.empty()) baseline_ = {"before", known_.back().footprint};
  if (!is_own && known != known_.end()) baseline_ = {name, known->footprint};
  if (survey_result_ && !survey_result_->columns.empty()) baseline_ = {name, *survey_result_};
  outlines_before_ = !is_own && !known_.empty() && !is_same_run(known_.back().settings, wanted);
}

}  // namespace backtrack
