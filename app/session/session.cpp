#include "app/session/session.hpp"

namespace backtrack {

void Session::restore(const Arrangement& arrangement) {
  watch();
  panes.arrange(arrangement);
}

void Session::add_pane() {
  leave_mode();
  panes.add(focused().setup());
}

void Session::close_pane() {
  if (panes.size() == 1) return;
  watch();
  panes.close_focused();
  notify("Closed the pane. Ctrl+Z brings it back.");
}

void Session::leave_trace() {
  if (!focused().setup().is_trace()) return;
  focused().load(focused().setup().unaltered());
  panes.set_enlarged(false);
  notify("This is the program's own search again. Ctrl+Z brings your trace back.");
}

void Session::compare(std::string_view option, std::string_view value) {
  if (focused().setup().is_altered())
    refuse("Only the program's own, unbroken search can be compared.");
  leave_mode();
  panes.compare(option, value);
}

Practice* Session::practice() {
  if (Quiz* quiz = mode<Quiz>()) return quiz;
  return mode<Drive>();
}

const Quiz* Session::sheet() const {
  const Quiz* quiz = std::get_if<Quiz>(&mode_);
  return quiz != nullptr && quiz->is_sheet() ? quiz : nullptr;
}

Page Session::page() const {
  return holds_alternative<Strategies>(mode_) ? Page::strategies
         : holds_alternative<Growth>(mode_)   ? Page::charts
         : holds_alternative<ProbeLab>(mode_) ? Page::estimate
         : holds_alternative<Ladder>(mode_)   ? Page::ladder
                                              : Page::panes;
}

void Session::watch() {
  mode_.emplace<Watching>();
  panes.isolate(false);
}

void Session::require_no_sheet() const {
  if (sheet() != nullptr) refuse("That is not part of doing a sheet. Close the sheet first.");
}

void Session::require_no_practice() {
  require_no_sheet();
  if (practice()) refuse("Stop practising first: close its banner, or press Escape twice.");
}

void Session::leave_mode() {
  require_no_practice();
  watch();
}

void Session::show(Page page) {
  if (page == Page::panes && this->page() == page) return;
  leave_mode();
  page_run_ = {panes.focus(), focused().run_number()};
  if (page == Page::strategies) mode_.emplace<Strategies>(focused().setup(), scheduler_);
  if (page == Page::charts) mode_.emplace<Growth>(focused().setup(), scheduler_);
  if (page == Page::estimate) mode_.emplace<ProbeLab>(focused().setup(), scheduler_);
  if (page == Page::ladder)
    mode_.emplace<Ladder>(focused().setup(), scheduler_).show(first_rungs());
  if (page != Page::panes && page != Page::charts) panes.playback.pause();
}

void Session::edit(const Problem& problem, InstanceText text, Editor::Origin origin) {
  leave_mode();
  panes.playback.pause();
  mode_.emplace<Editor>(problem, std::move(text), origin);
}

void Session::prepare_practice() {
  watch();
  Pane& pane = focused();
  require_practicable(pane.setup());
  panes.playback.pause();
  panes.end_comparison();
  panes.isolate(true);
  pane.view.grain = Grain::event;
  pane.playhead().go_to(pane.playhead().at_horizon() ? 0 : pane.step());
}

Activity Session::activity() const {
  if (const auto* quiz = std::get_if<Quiz>(&mode_)) return quiz->tally();
  if (const auto* drive = std::get_if<Drive>(&mode_)) return drive->route();
  if (const auto* editor = std::get_if<Editor>(&mode_); editor && editor->has_changes())
    return OpenEdit{&editor->problem(), editor->shared_text(), editor->fresh_starts};
  return {};
}

void Session::resume_activity(const Activity& activity) {
  if (const auto* open = std::get_if<OpenEdit>(&activity)) {
    edit(*open->problem, *open->text, Editor::Origin::elsewhere);
  } else if (const auto* score = std::get_if<Score>(&activity)) {
    const Step step = focused().playhead().destination();
    prepare_practice();
    focused().playhead().go_to(step);
    mode_.emplace<Quiz>(focused(), *score);
  } else if (const auto* route = std::get_if<Route>(&activity)) {
    practise<Drive>(*route);
  }
}

void Session::move(Step count) {
  if (auto* lab = mode<ProbeLab>()) {
    lab->step(count > 0);
  } else if (auto* ladder = mode<Ladder>()) {
    ladder->show(static_cast<Step>(ladder->shown()) + count);
  } else {
    panes.move(count);
  }
}

void Session::toggle_play(int direction) {
  if (practice()) {
    notify("In practice the search waits for your answer.");
  } else if (auto* lab = mode<ProbeLab>()) {
    lab->toggle(ProbeLab::Mode::walking);
  } else if (page() == Page::ladder) {
    move(direction);
  } else {
    panes.toggle_play(direction);
  }
}

bool Session::hides_outcome() const { return no_spoilers || holds_alternative<Quiz>(mode_); }

Step Session::first_rungs() const {
  // Even the top rung is a total, unless a lesson's question starts from it.
  if (no_spoilers) return 0;
  return hides_outcome() ? 1 : no_limit;
}

bool Session::is_ready_for_a_picture() const {
  const auto* ladder = std::get_if<Ladder>(&mode_);
  return !panes.is_waiting() && !panes.is_measuring() && (ladder == nullptr || !ladder->is_busy());
}

void Session::advance(Seconds elapsed) {
  panes.update(elapsed);
  if (page() != Page::panes && page_run_ != std::pair(panes.focus(), focused().run_number()))
    show(page());
  if (auto* lab = mode<ProbeLab>()) lab->update(elapsed);
  if (auto* ladder = mode<Ladder>()) ladder->update();
  for (std::size_t i = 0; i < panes.size(); ++i) {
    std::string remark = panes[i].take_remark();
    if (!remark.empty() && i == panes.focus()) notify(std::move(remark));
  }
  if (const Quiz* quiz = mode<Quiz>();
      quiz != nullptr && !quiz->is_sheet() && quiz->is_losing_its_score())
    notify("This is another search, so the score starts again. Ctrl+Z brings it back.");
  if (practice() && (&practice()->pane() != &focused() || !practice()->update())) watch();
}

bool Session::is_busy() {
  return panes.is_busy() || (page() == Page::strategies && mode<Strategies>()->is_busy()) ||
         (page() == Page::ladder && mode<Ladder>()->is_busy()) ||
         (page() == Page::charts && mode<Growth>()->is_busy());
}

}  // namespace backtrack
