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
  const std::unique_ptr<Search> start = setup_.start();
  run_.reset();  // The old indexer stops before the new one starts.
  run_ = std::make_shared<Run>(*start, scheduler_, setup_.is_altered());
  if (!run_->timeline.progress().complete() && !run_->traits.cuts_by_best && !run_->traits.deepens)
    run_->forecast.emplace(scheduler_, std::make_unique<Forecast>(run_->timeline));
  view_ = {.tree_mode = view_.tree_mode,
           .folds = {},
           .camera = {},
           .zoom = {},
           .heat = view_.heat,
           .hidden = view_.hidden,
           .front = view_.front};
  ++run_number_;
  detail_.reset();
  pending_ = nullptr;
  step_before_toggles_.reset();
  toggles_.observe(setup_.settings);
  update();
}

void Pane::load(Setup setup) {
  const bool same_instance = setup.instance == setup_.instance;
  if (!same_instance) bookmarks_.clear();
  if (!same_instance) baseline_.pinned.reset();
  baseline_.forget_runs();
  setup_ = std::move(setup);
  toggles_ = {};
  restart();
}

void Pane::choose(Setup setup) {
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
  load(std::move(setup));
}

void Pane::amend(const Amendment& amendment) {
  const View view = view_;
  const Step was_at = step();
  const int detail = detail_.value_or(0);
  load({setup_.problem, amendment.instance, setup_.settings,
        amendment.step ? amendment.instance->summary() : setup_.title});
  view_.board_view = view.board_view;
  view_.grain = amendment.step ? view.grain : Grain::major;
  pursue([=, target = amendment.step](Pane& pane) {
    pane.run_->cursor.seek(target.value_or(was_at));
    if (pane.step() < target.value_or(was_at)) return false;
    if (!target) {
      if (pane.progress_.steps == was_at && !pane.progress_.complete()) return false;
      pane.go_to_detail(detail);
      pane.move_by_detail(true);
    }
    return true;
  });
}

void Pane::change_settings(const Settings& settings) {
  if (settings == setup_.settings) return;
  if (setup_.script && setup_.script->is_trace()) {
    remark_ = "This is another program's search, so its options cannot change.";
    return;
  }
  if (const auto objection = setup_.objection_to(settings)) {
    remark_ = capitalised(objection->why) + ".";
    return;
  }
  if (!setup_.is_altered()) baseline_.leave(setup_.settings, measure(Deadline::after({})));
  setup_.script.reset();
  const bool is_at_end = step() > 0 && at_horizon() && progress_.complete();
  const Step target = step_before_toggles_.value_or(is_at_end ? no_limit : destination());
  setup_.settings = settings;
  const int board_view = view_.board_view;
  restart();
  if (board_view < std::ssize(board().views)) view_.board_view = board_view;
  go_to(target);
  step_before_toggles_ = target;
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

bool Pane::shows_toggles() const {
  return view_.shows(Part::options) && !(setup_.script && setup_.script->is_trace());
}

void Pane::toggle_option(const Option& option) {
  set_option(option.name,
             setup_.settings.is_plain(option) ? toggles_.on_value(option).name : option.plain);
}

StepRange Pane::visible_steps(bool hides_outcome) const {
  if (hides_outcome) return {0, round_above(run_->seen.steps())};
  return view_.zoom.value_or(StepRange{0, progress_.steps});
}

const RunSummary& Pane::measure(Deadline deadline) {
  run_->summary.take_shape(
      run_->timeline, run_->whole, [this] { return setup_.start(); }, deadline);
  return run_->summary;
}

void Pane::update() {
  progress_ = run_->timeline.progress();
  if (pending_) {
    // Read the state first: an attempt that fails after the index ended has failed for good.
    const bool last_chance = progress_.state != IndexState::running;
    if (pending_(*this) || last_chance) pending_ = nullptr;
    progress_ = run_->timeline.progress();
  }
  run_->end.seek(progress_.steps);
  if (step() > run_->seen.steps()) run_->seen = search().counts();
  if (baseline_.is_busy()) baseline_.update(setup_, progress_, scheduler_);
}

std::string Pane::forecast() const {
  const Estimate estimate = run_->forecast ? run_->forecast->report() : Estimate{};
  const SearchTraits traits = run_->traits;
  if (traits.cuts_by_best) return "no forecast: the tree shrinks with each new best";
  if (traits.deepens) return "no forecast: each deepening is a new tree";
  const auto nodes = static_cast<double>(progress_.counts.nodes());
  if (estimate.probes < 30 || estimate.mean <= nodes) return {};
  const double seconds = progress_.elapsed.count() * (estimate.mean / nodes - 1);
  return fmt::format("{} {} nodes, {} left", traits.stops_at_first ? "at most about" : "about",
                     abbreviated(estimate.mean), duration_text(seconds));
}

void Pane::pursue(std::function<bool(Pane&)> attempt) {
  detail_.reset();
  if (board().grains.empty()) view_.grain = Grain::event;  // A replay of the solution is over.
  goal_.reset();
  step_before_toggles_.reset();
  pending_ = std::move(attempt);
  update();
  const auto keep_in = [](std::optional<StepRange>& part, Step at, Step total) {
    if (part && (at < part->after || at > part->last))
      part = part->shifted(at - part->after - part->size() / 2, total);
  };
  view_.first_card.reset();
  keep_in(view_.zoom, step(), progress_.steps);
  keep_in(view_.close_up, search().counts().nodes(), progress_.counts.nodes());
}

void Pane::go_to(Step step) {
  pursue([step](Pane& pane) {
    pane.run_->cursor.seek(step);
    return pane.step() >= step;
  });
  if (step < no_limit) goal_ = step;
}

void Pane::go_to(Place place) {
  pursue([place](Pane& pane) {
    const std::optional<Step> step = pane.find(place);
    pane.run_->cursor.seek(step.value_or(no_limit));
    return step.has_value();
  });
}

std::optional<Step> Pane::find(Place place) {
  if (place.ordinal == 0) return 0;
  if (run_->scout.seek_nth(place.kinds, place.ordinal)) return run_->scout.step();
  return progress_.state == IndexState::running ? std::nullopt : std::optional(progress_.steps);
}

void Pane::go_to_detail(int detail) {
  if (detail >= 0 && detail < std::ssize(search().narrator().details())) detail_ = detail;
}

void Pane::set_grain(Grain grain) {
  for (const auto& [option, value] : board().grains_need) {
    if (grain != Grain::event) set_option(option, value);
  }
  view_.grain = grain;
  if (grain == Grain::event) go_to(step());
}

Step Pane::move(Step count, Kinds kinds) {
  if (view_.grain != Grain::event && std::abs(count) < 1000) {
    Step left = std::abs(count);
    pending_ = nullptr;
    step_before_toggles_.reset();
    while (left > 0 && move_by_detail(count > 0)) --left;
    return left;
  }
  const Step before = search().counts().of(kinds);
  pursue([count, kinds](Pane& pane) {
    Cursor& cursor = pane.run_->cursor;
    if (count > 0 && !cursor.next(kinds, count)) cursor.seek(no_limit);
    if (count < 0 && !cursor.previous(kinds, -count)) cursor.seek(0);
    return true;
  });
  return std::max<Step>(0, std::abs(count) - std::abs(search().counts().of(kinds) - before));
}

bool Pane::move_by_detail(bool forwards) {
  std::vector<Detail> details = search().narrator().details();
  // A major stop shows its group finished, so it is the last detail before the next major one.
  const auto is_stop = [&](int at) {
    return view_.grain == Grain::minor || at + 1 == std::ssize(details) ||
           !details[at + 1].group.empty();
  };
  const auto stop_from = [&](int at) -> std::optional<int> {
    for (; at >= 0 && at < std::ssize(details); at += forwards ? 1 : -1) {
      if (is_stop(at)) return at;
    }
    return std::nullopt;
  };

  const int last = static_cast<int>(details.size()) - 1;
  if (const auto stop =
          stop_from(detail_.value_or(board().details_follow ? 0 : last) + (forwards ? 1 : -1))) {
    detail_ = stop;
    return true;
  }
  const Step before = step();
  run_->cursor.seek(before + (forwards ? 1 : -1));
  if (board().grains.empty()) view_.grain = Grain::event;
  if (step() == before) return false;
  details = search().narrator().details();
  detail_ = stop_from(forwards ? 0 : static_cast<int>(details.size()) - 1);
  return true;
}

void Pane::jump(Kinds kinds, bool forwards, std::string_view what) {
  pursue([kinds, forwards, name = std::string(what)](Pane& pane) {
    Cursor& cursor = pane.run_->cursor;
    if (forwards ? cursor.next(kinds) : cursor.previous(kinds)) return true;
    if (forwards && pane.progress_.state == IndexState::running) return false;
    pane.remark_ = fmt::format(
        "{}: there is no {} {}{}.", pane.setup_.problem->title, forwards ? "later" : "earlier",
        name, forwards && !pane.progress_.complete() ? " as far as the search has got" : "");
    return true;
  });
}

void Pane::step_over() {
  if (!search().traits().is_depth_first) {  // Over the children of one node.
    move(1, {EventKind::expand});
    return;
  }
  if (search().event().kind != EventKind::choose) go_to(step() + 1);
  if (search().event().kind == EventKind::choose) step_out();
}

void Pane::step_out() {
  if (!search().traits().is_depth_first) {
    remark_ =
        "A search with a frontier makes no calls to step out of. Step over goes to the next node "
        "that is expanded.";
    return;
  }
  const int depth = search().depth();
  pursue([depth, entered = search().node_at(depth).entered](Pane& pane) {
    return pane.run_->cursor.leave(depth, entered);
  });
}

void Pane::explain_step() {
  const std::pair moment(step(), detail_.has_value());
  if (std::exchange(run_->explained, moment) == moment) return;
  run_->inquiry.reset();
  run_->answer =
      at_horizon() && !setup_.script && !detail_ ? answer_at_end(search(), run_->scout) : nullptr;
  run_->explanation = explain(run_->answer ? *run_->answer : search(), run_->scout);
}

const Search& Pane::on_board() {
  explain_step();
  return run_->answer ? *run_->answer : search();
}

const Explanation& Pane::explanation() {
  return inquiry() ? run_->inquiry->reply() : run_->explanation;
}

Inquiry* Pane::inquiry() {
  explain_step();
  return run_->inquiry ? &*run_->inquiry : nullptr;
}

void Pane::ask(std::optional<Move> place) {
  if (!inquiry()) run_->inquiry.emplace(on_board(), run_->scout);
  run_->inquiry->ask(place);
}

void Pane::ask_again(Inquiry::Question question) {
  using About = Inquiry::Question::About;
  if (question.about == About::step && step() > 0) ask(std::nullopt);
  if (question.about == About::place && has_place(on_board(), view_.board_view, question.move))
    ask(question.move);
  if (question.about != About::lead || inquiry() == nullptr) return;
  const std::vector<Inquiry::Lead>& leads = inquiry()->leads();
  const auto lead = std::ranges::find(leads, question.move, &Inquiry::Lead::move);
  if (lead != leads.end()) inquiry()->follow(*lead);
}

const ShownListing& Pane::listing(Language language) {
  const auto [place, is_new] = run_->listings.try_emplace(language);
  ShownListing& shown = place->second;
  if (!is_new) return shown;
  const ListingSubject subject{*setup_.problem, *setup_.instance, setup_.settings};
  try {
    if (language != Language::pseudocode && setup_.is_altered())
      refuse("only the program's own, unbroken search has a listing");
    shown.listing = language == Language::pseudocode ? pseudocode_listing(subject, search())
                                                     : write_listing(subject, language);
  } catch (const InputError& error) {
    if (language == Language::pseudocode) throw;
    shown = {listing(Language::pseudocode).listing, error.what()};
  }
  return shown;
}

Caption Pane::caption() {
  if (inquiry()) return caption_of(inquiry()->reply());
  Caption caption = caption_of(search(), explanation());
  if (search().narrator().ending() != nullptr || (setup_.script && setup_.script->is_unfinished))
    return caption;
  if (detail_) {
    const std::vector<Detail> details = search().narrator().details();
    int shown = *detail_;
    const bool by_group = view_.grain == Grain::major;
    while (by_group && shown > 0 && details[shown].group.empty()) --shown;
    caption.headline += fmt::format(" · {} OF {}", *detail_ + 1, details.size());
    caption.text = by_group ? details[shown].group : details[shown].text;
  } else if (at_horizon() && progress_.complete()) {
    const bool shows_answer = run_->answer && !view_.hidden.contains(Part::board);
    if (!run_->closings.contains(shows_answer))
      run_->closings[shows_answer] = closing_caption(search(), shows_answer);
    caption = run_->closings[shows_answer];
    if (setup_.mistake) caption.headline = "FINISHED: THE MISTAKE DID NO HARM";
  }
  return caption;
}

std::span<const LogLine> Pane::log(int count, bool looks_ahead) {
  // A quarter of the log looks ahead, so that a click can go forwards too.
  const Step last = !looks_ahead
                        ? step()
                        : std::min(progress_.steps, std::max<Step>(step() + count / 4, count - 1));
  const Step first = std::max<Step>(0, last - count + 1);
  std::vector<LogLine>& lines = run_->log;
  if (!lines.empty() && lines.front().step > first) lines.clear();
  std::erase_if(lines, [&](const LogLine& line) { return line.step < first || line.step > last; });
  for (Step at = first + std::ssize(lines); at <= last; ++at) {
    run_->scout.seek(at);
    lines.push_back(log_line(run_->scout.search()));
  }
  return lines;
}

}  // namespace backtrack
