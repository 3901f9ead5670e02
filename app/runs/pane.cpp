#include "app/runs/pane.hpp"

#include <algorithm>

#include "core/text/wording.hpp"

namespace backtrack {

Pane::Pane(Setup setup, Scheduler scheduler)
    : setup_(std::move(setup)), scheduler_(std::move(scheduler)) {
  restart();
}

void Pane::restart() {
  while (const auto objection = setup_.objection_to(setup_.settings)) {
    const OptionValue& usual = setup_.settings.option(objection->option).values.front();
    setup_.settings.set(objection->option, usual.name);
    remark_ = fmt::format("{}. So this pane has “{}”.", capitalised(objection->why), usual.label);
  }
  const std::unique_ptr<Search> start = setup_.start_on_screen();
  // The old indexer stops before the new one starts, and its users go before it.
  commentary_.reset();
  why_.reset();
  playhead_.reset();
  run_.reset();
  run_ = std::make_shared<Run>(setup_, *start, scheduler_);
  playhead_ = std::make_unique<Playhead>(*run_, view, remark_);
  why_ = std::make_unique<Explainer>(*run_, *playhead_);
  commentary_ = std::make_unique<Commentary>(*run_, *playhead_, *why_, view);
  view = {.tree_mode = view.tree_mode,
          .heat = view.heat,
          .hidden = view.hidden,
          .opened = view.opened,
          .front = view.front,
          .left_out = view.left_out};
  ++run_number_;
  toggles_.observe(setup_.settings);
  update();
}

void Pane::load(Setup setup) {
  const bool same_instance = setup.instance == setup_.instance;
  if (!same_instance) bookmarks.clear();
  if (!same_instance) baseline.pinned.reset();
  baseline.forget_runs();
  setup_ = std::move(setup);
  toggles_ = {};
  restart();
}

void Pane::choose(Setup setup, const NamedValues& suited) {
  const auto presets = [](const Setup& of) {
    return of.source ? of.source->entries[of.entry].presets : NamedValues{};
  };
  const NamedValues old_presets = presets(setup_);
  for (const Option& option : setup.settings.table()) {
    if (setup.problem != setup_.problem || presets(setup).contains(option.name)) continue;
    // What to find is the user's question, whoever set it. Other presets belong to their instance.
    if (option.name == "find" || !old_presets.contains(option.name))
      setup.settings.set(option.name, setup_.settings.value(option.name).name);
  }
  setup.settings.set(suited);
  load(std::move(setup));
}

void Pane::amend(const Amendment& amendment) {
  const PaneView before = view;
  const Step was_at = step();
  const int detail = playhead_->detail().value_or(0);
  load({setup_.problem, amendment.instance, setup_.settings,
        amendment.step ? amendment.instance->summary() : setup_.title});
  view.board_view = before.board_view;
  view.grain = amendment.step ? before.grain : Grain::major;
  amendment.step ? playhead_->go_to(*amendment.step) : playhead_->go_past_detail(was_at, detail);
}

bool Pane::is_affected_by(const Option& option) const {
  // A search for the best goes through all solutions in any case.
  return setup_.settings.has_effect(option) &&
         !(option.name == "find" && search().traits().optimises);
}

void Pane::change_settings(const Settings& settings) {
  if (settings == setup_.settings) return;
  if (setup_.is_trace()) {
    remark_ = "This is another program's search, so its options cannot change.";
    return;
  }
  if (has_fixed_options) {
    remark_ = "These are the rules of your sheet, so they cannot change.";
    return;
  }
  if (const auto objection = setup_.objection_to(settings)) {
    remark_ = capitalised(objection->why) + ".";
    return;
  }
  if (!setup_.is_altered()) baseline.leave(setup_.settings, run_->measure(Deadline::after({})));
  setup_.script.reset();
  const Step target = playhead_->step_for_rerun();
  setup_.settings = settings;
  const int board_view = view.board_view;
  restart();
  if (board_view < std::ssize(board().views)) view.board_view = board_view;
  playhead_->resume_at(target);
}

void Pane::set_option(std::string_view option, std::string_view value) {
  const Settings settings =
      toggles_.with_value(setup_.settings, setup_.settings.option(option), value);
  for (const Option& other : settings.table()) {
    if (other.refines != option || settings.is_plain(other) == setup_.settings.is_plain(other))
      continue;
    remark_ = fmt::format("{}, and with it “{}”. {}", settings.value(option).label,
                          settings.value(other.name).label, settings.value(other.name).help);
  }
  change_settings(settings);
}

void Pane::toggle_option(const Option& option) {
  set_option(option.name,
             setup_.settings.is_plain(option) ? toggles_.on_value(option).name : option.plain);
}

bool Pane::number_like_code(Language language) {
  const bool has_code = view.shows(Part::code) && !search().traits().is_recorded &&
                        commentary_->listing(language).listing.language != Language::pseudocode;
  const Numbering numbering = has_code ? Numbering::from_zero : setup_.numbering();
  if (numbering == run_->numbering()) return false;
  run_->renumber(numbering);
  playhead_->renumber(numbering);
  why_->reword(view.board_view);
  commentary_->reword();
  return true;
}

void Pane::update() {
  playhead_->update();
  if (baseline.is_busy()) baseline.update(*run_);
}

void Pane::set_grain(Grain grain) {
  for (const auto& [option, value] : board().grains_need) {
    if (grain != Grain::event) set_option(option, value);
  }
  view.grain = grain;
  if (grain == Grain::event) playhead_->go_to(step());
}

}  // namespace backtrack
