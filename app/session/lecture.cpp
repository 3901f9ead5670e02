#include "app/session/lecture.hpp"

#include "app/classroom/figures.hpp"
#include "app/session/workspace.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

void Lecture::show(std::size_t index) {
  if (place_.revealed) answered_.insert(place_.slide);
  place_.slide = std::min(index, lesson().slides.size() - 1);
  answered_.erase(answered_.lower_bound(place_.slide), answered_.end());
  place_.revealed = false;
  asked_ = 0;
  workspace_.restore(slide().view);
  for (std::size_t i = 0; slide().at && i < workspace_.panes.size(); ++i)
    workspace_.panes[i].go_to(*slide().at);
  show_page();
  if (slide().practice == Exercise::predict) workspace_.practise<Quiz>();
  if (slide().practice == Exercise::drive) workspace_.practise<Drive>(slide().route);
  while (place_.is_editing && !slide().until && next() == Next::why) forward();
}

void Lecture::revise(Lesson draft, bool continues) {
  place_.lesson = std::make_shared<const Lesson>(std::move(draft));
  place_.slide = std::min(place_.slide, lesson().slides.size() - 1);
  answered_.clear();  // The slides may have moved.
  place_.revealed = false;
  if (!continues || place_.revision == 0) ++place_.revision;
}

void Lecture::show_page() {
  workspace_.show(slide().page);
  if (auto* ladder = workspace_.mode<Ladder>(); ladder && slide().until) ladder->show(1);
}

std::vector<FigureSource> Lecture::figure_sources() const {
  std::vector<FigureSource> sources;
  const auto* lab = workspace_.mode<ProbeLab>();
  for (std::size_t i = 0; i < workspace_.panes.size(); ++i) {
    const Pane& pane = workspace_.panes[i];
    sources.push_back({pane.search(), pane.totals(), pane.progress().complete(),
                       lab ? lab->view().estimate : Estimate{}});
  }
  return sources;
}

SlideWords Lecture::words() const {
  const std::vector<FigureSource> sources = figure_sources();
  SlideWords words = slide().words;
  for (const auto& [key, part] : slide_word_keys) {
    try {
      words.*part = fill_figures(words.*part, sources);
    } catch (const InputError&) {
      continue;  // The user has closed or replaced a pane that it speaks of.
    }
  }
  return words;
}

bool Lecture::is_at_start() const {
  for (std::size_t i = 0; i < workspace_.panes.size(); ++i) {
    Pane& pane = workspace_.panes[i];
    const Step start =
        slide().at ? pane.find(*slide().at).value_or(no_limit) : slide().view.panes[i].step;
    if (!pane.is_waiting() && pane.step() != std::min(start, pane.progress().steps)) return false;
  }
  return true;
}

bool Lecture::is_playing() const {
  const auto* lab = workspace_.mode<ProbeLab>();
  return lab ? lab->is_busy() : workspace_.panes.playback.direction() > 0;
}

bool Lecture::is_range_done() const {
  if (!slide().until) return true;
  if (const auto* ladder = workspace_.mode<Ladder>()) return ladder->shows_all();
  if (const auto* lab = workspace_.mode<ProbeLab>())
    return slide().play ? lab->view().estimate.probes > 1 && !lab->is_busy()
                        : lab->view().is_at_end();
  const auto has_arrived = [this](std::size_t index) {
    Pane& pane = workspace_.panes[index];
    const std::optional<Step> goal = pane.find(*slide().until);
    const bool inside =
        pane.detail() && *pane.detail() + 1 < std::ssize(pane.search().narrator().details());
    return goal && (pane.step() > *goal || (pane.step() == *goal && !inside));
  };
  // Where the focused pane is broken, the others wait at its wrong state.
  const bool all_move = slide().until->is_end() && workspace_.panes.linked &&
                        workspace_.focused().setup().mistake == nullptr;
  return all_move ? std::ranges::all_of(workspace_.panes.visible(), has_arrived)
                  : has_arrived(workspace_.panes.focus());
}

Lecture::Next Lecture::next() const {
  if (!is_range_done()) return is_playing() ? Next::skip : slide().play ? Next::play : Next::step;
  if (asked_ < slide().why.size()) return Next::why;
  if (is_asking()) return Next::answer;
  return place_.slide + 1 < lesson().slides.size() ? Next::slide : Next::nothing;
}

void Lecture::finish_range() {
  auto* ladder = workspace_.mode<Ladder>();
  if (ladder) ladder->show(no_limit);
  if (ladder || !slide().until) return;
  if (auto* lab = workspace_.mode<ProbeLab>()) {
    slide().play ? lab->hurry() : lab->finish_probe();
  } else if (slide().until->is_end()) {
    workspace_.panes.go_to(no_limit);
  } else if (const auto goal = workspace_.focused().find(*slide().until)) {
    workspace_.panes.go_to(*goal);
  } else {
    workspace_.panes.steer([this](Pane& pane) { pane.go_to(*slide().until); });
  }
}

void Lecture::forward() {
  switch (next()) {
    case Next::step: workspace_.move(1); break;
    case Next::play:
      if (auto* lab = workspace_.mode<ProbeLab>()) {
        lab->toggle(ProbeLab::Mode::sampling);
      } else if (workspace_.page() == Page::ladder) {
        finish_range();
      } else {
        workspace_.panes.play_until(*slide().until);
      }
      break;
    case Next::skip: finish_range(); break;
    case Next::why: workspace_.focused().ask_again(slide().why[asked_++]); break;
    case Next::answer:
      reveal();
      if (workspace_.page() == Page::ladder) finish_range();
      break;
    case Next::slide: show(place_.slide + 1); break;
    case Next::nothing:
      workspace_.notify("That was the last slide. Ctrl+L lists the lessons.");
      break;
  }
}

void Lecture::back() {
  auto* ladder = workspace_.mode<Ladder>();
  if (place_.revealed && ladder && !slide().until) ladder->show(1);
  if (std::exchange(place_.revealed, false)) return;
  if (Inquiry* inquiry = workspace_.focused().inquiry(); inquiry != nullptr && asked_ > 0) {
    --asked_;
    if (!inquiry->back()) workspace_.focused().end_inquiry();
    return;
  }
  const auto& saved = slide().view.panes;
  const Step own_start = saved[std::min(workspace_.panes.focus(), saved.size() - 1)].step;
  Pane& pane = workspace_.focused();
  const Step start = slide().at ? pane.find(*slide().at).value_or(no_limit) : own_start;
  const auto* lab = workspace_.mode<ProbeLab>();
  const bool has_moved = lab      ? lab->view().depth > 0
                         : ladder ? ladder->shown() > 1
                                  : pane.step() > start;
  if (slide().until && has_moved) {
    slide().play ? show(place_.slide) : workspace_.move(-1);
  } else if (place_.slide > 0) {
    show(place_.slide - 1);
    finish_slide();
  }
}

void Lecture::finish_slide() {
  finish_range();
  while (asked_ < slide().why.size()) workspace_.focused().ask_again(slide().why[asked_++]);
  place_.revealed = !slide().words.answer.empty();
}

}  // namespace backtrack
