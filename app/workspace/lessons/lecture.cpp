#include "app/workspace/lessons/lecture.hpp"

#include "app/workspace/lessons/figures.hpp"
#include "app/workspace/workspace.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

Lecture::Lecture(Workspace& workspace, Lesson lesson)
    : workspace_(&workspace),
      lesson_(std::move(lesson)),
      set_aside_(snapshot(workspace)),
      set_aside_file_(std::exchange(workspace.file, {})) {}

void Lecture::begin(Workspace& workspace, Lesson lesson) {
  workspace.practice.reset();
  if (workspace.lecture) {
    workspace.lecture->lesson_ = std::move(lesson);
  } else {
    workspace.lecture.emplace(workspace, std::move(lesson));
  }
  workspace.lecture->show(0);
  workspace.dialog = Dialog::none;
  workspace.show_hint = false;
}

void Lecture::end(Workspace& workspace) {
  if (!workspace.lecture) return;
  restore(workspace, std::move(workspace.lecture->set_aside_));
  workspace.file = workspace.lecture->set_aside_file_;
  workspace.lecture.reset();
}

void Lecture::show(std::size_t index) {
  index_ = std::min(index, lesson_.slides.size() - 1);
  revealed_ = false;
  restore(*workspace_, slide().view);
  for (std::size_t i = 0; slide().at && i < workspace_->pane_count(); ++i)
    workspace_->pane(i).go_to(*slide().at);
  workspace_->show(slide().page);
}

SlideWords Lecture::words() const {
  std::vector<FigureSource> sources;
  const Estimator* estimator =
      workspace_->page() == Page::estimate ? &workspace_->probe_lab().estimator() : nullptr;
  for (std::size_t i = 0; i < workspace_->pane_count(); ++i) {
    const Pane& pane = workspace_->pane(i);
    sources.push_back({pane.search(), pane.totals(), pane.progress().complete(), estimator});
  }
  const auto filled = [&](const std::string& text) {
    try {
      return fill_figures(text, sources);
    } catch (const InputError&) {
      return text;  // The user has closed or replaced a pane that it speaks of.
    }
  };
  const SlideWords& raw = slide().words;
  return {filled(raw.title), filled(raw.text), filled(raw.question), filled(raw.answer)};
}

bool Lecture::is_playing() const {
  return workspace_->playback.direction() > 0 ||
         (workspace_->page() == Page::estimate && workspace_->probe_lab().is_busy());
}

bool Lecture::is_range_done() const {
  if (!slide().until) return true;
  if (workspace_->page() == Page::estimate) {
    const ProbeLab& lab = workspace_->probe_lab();
    return slide().play ? lab.estimator().probes() > 1 && !lab.is_busy()
                        : lab.depth() == lab.probe().forks.size();
  }
  const auto has_arrived = [this](std::size_t index) {
    Pane& pane = workspace_->pane(index);
    const std::optional<Step> goal = pane.find(*slide().until);
    const bool inside = pane.detail() && *pane.detail() + 1 < std::ssize(pane.search().details());
    return goal && (pane.step() > *goal || (pane.step() == *goal && !inside));
  };
  // Where the focused pane is broken, the others wait at its wrong state.
  const bool all_move = slide().until->is_end() && workspace_->linked &&
                        workspace_->focused().setup().mistake == nullptr;
  return all_move ? std::ranges::all_of(workspace_->visible(), has_arrived)
                  : has_arrived(workspace_->focus());
}

Lecture::Next Lecture::next() const {
  if (!is_range_done()) return is_playing() ? Next::skip : slide().play ? Next::play : Next::step;
  if (!slide().words.answer.empty() && !revealed_) return Next::answer;
  return index_ + 1 < lesson_.slides.size() ? Next::slide : Next::nothing;
}

void Lecture::finish_range() {
  if (!slide().until) return;
  if (workspace_->page() == Page::estimate) {
    ProbeLab& lab = workspace_->probe_lab();
    slide().play ? lab.hurry() : lab.toggle(lab.mode());
    while (lab.depth() < lab.probe().forks.size()) lab.step(true);
  } else if (slide().until->is_end()) {
    workspace_->go_to(no_limit);
  } else if (const auto goal = workspace_->focused().find(*slide().until)) {
    workspace_->go_to(*goal);
  } else {
    workspace_->steer([this](Pane& pane) { pane.go_to(*slide().until); });
  }
}

void Lecture::forward() {
  switch (next()) {
    case Next::step: workspace_->move(1); break;
    case Next::play:
      if (workspace_->page() == Page::estimate) {
        workspace_->probe_lab().toggle(ProbeLab::Mode::sampling);
      } else {
        workspace_->play_until(*slide().until);
      }
      break;
    case Next::skip: finish_range(); break;
    case Next::answer: revealed_ = true; break;
    case Next::slide: show(index_ + 1); break;
    case Next::nothing:
      workspace_->notify("That was the last slide. Ctrl+L lists the lessons.");
      break;
  }
}

void Lecture::back() {
  if (std::exchange(revealed_, false)) return;
  const auto& saved = slide().view.panes;
  const Step own_start = saved[std::min(workspace_->focus(), saved.size() - 1)].step;
  Pane& pane = workspace_->focused();
  const Step start = slide().at ? pane.find(*slide().at).value_or(no_limit) : own_start;
  const bool has_moved = workspace_->page() == Page::estimate ? workspace_->probe_lab().depth() > 0
                                                              : pane.step() > start;
  if (slide().until && has_moved) {
    slide().play ? show(index_) : workspace_->move(-1);
  } else if (index_ > 0) {
    show(index_ - 1);
    finish_range();
    revealed_ = !slide().words.answer.empty();
  }
}

}  // namespace backtrack
