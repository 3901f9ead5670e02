#include "app/lessons/lecture.hpp"

#include "app/lessons/figures.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

void Lecture::show(std::size_t index) {
  if (place_.revealed) answered_.insert(place_.slide);
  place_.slide = std::min(index, lesson().slides.size() - 1);
  answered_.erase(answered_.lower_bound(place_.slide), answered_.end());
  place_.revealed = false;
  asked_ = 0;
  session_.restore(slide().view);
  for (std::size_t i = 0; slide().at && i < session_.panes.size(); ++i)
    session_.panes[i].playhead().go_to(*slide().at);
  show_page();
  if (slide().practice == Exercise::predict) session_.practise<Quiz>();
  if (slide().practice == Exercise::drive) session_.practise<Drive>(slide().route);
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
  session_.show(slide().page);
  if (auto* ladder = session_.mode<Ladder>(); ladder && slide().until) ladder->show(1);
}

std::vector<FigureSource> Lecture::figure_sources() const {
  std::vector<FigureSource> sources;
  const auto* lab = session_.mode<ProbeLab>();
  for (std::size_t i = 0; i < session_.panes.size(); ++i) {
    const Pane& pane = session_.panes[i];
    sources.push_back({pane.search(), pane.run().totals(), pane.progress().complete(),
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
  for (std::size_t i = 0; i < session_.panes.size(); ++i) {
    Pane& pane = session_.panes[i];
    const Step start =
        slide().at ? pane.run().find(*slide().at).value_or(no_limit) : slide().view.panes[i].step;
    if (!pane.playhead().is_waiting() && pane.step() != std::min(start, pane.progress().steps))
      return false;
  }
  return true;
}

bool Lecture::is_playing() const {
  const auto* lab = session_.mode<ProbeLab>();
  return lab ? lab->is_busy() : session_.panes.playback.direction() > 0;
}

bool Lecture::is_range_done() const {
  if (!slide().until) return true;
  if (const auto* ladder = session_.mode<Ladder>()) return ladder->shows_all();
  if (const auto* lab = session_.mode<ProbeLab>())
    return slide().play ? lab->view().estimate.probes > 1 && !lab->is_busy()
                        : lab->view().is_at_end();
  const auto has_arrived = [this](std::size_t index) {
    Pane& pane = session_.panes[index];
    const std::optional<Step> goal = pane.run().find(*slide().until);
    const bool inside =
        pane.playhead().detail() &&
        *pane.playhead().detail() + 1 < std::ssize(pane.search().narrator().details());
    return goal && (pane.step() > *goal || (pane.step() == *goal && !inside));
  };
  // Where the focused pane is broken, the others wait at its wrong state.
  const bool all_move = slide().until->is_end() && session_.panes.linked &&
                        session_.focused().setup().mistake == nullptr;
  return all_move ? std::ranges::all_of(session_.panes.visible(), has_arrived)
                  : has_arrived(session_.panes.focus());
}

Lecture::Next Lecture::next() const {
  if (!is_range_done()) return is_playing() ? Next::skip : slide().play ? Next::play : Next::step;
  if (asked_ < slide().why.size()) return Next::why;
  if (is_asking()) return Next::answer;
  return place_.slide + 1 < lesson().slides.size() ? Next::slide : Next::nothing;
}

void Lecture::finish_range() {
  auto* ladder = session_.mode<Ladder>();
  if (ladder) ladder->show(no_limit);
  if (ladder || !slide().until) return;
  if (auto* lab = session_.mode<ProbeLab>()) {
    slide().play ? lab->hurry() : lab->finish_probe();
  } else if (slide().until->is_end()) {
    session_.panes.go_to(no_limit);
  } else if (const auto goal = session_.focused().run().find(*slide().until)) {
    session_.panes.go_to(*goal);
  } else {
    session_.panes.steer([this](Playhead& playhead) { playhead.go_to(*slide().until); });
  }
}

void Lecture::ask_why() {
  const Pane& pane = session_.focused();
  pane.why().ask_again(slide().why[asked_++], pane.view.board_view);
}

void Lecture::forward() {
  switch (next()) {
    case Next::step: session_.move(1); break;
    case Next::play:
      if (auto* lab = session_.mode<ProbeLab>()) {
        lab->toggle(ProbeLab::Mode::sampling);
      } else if (session_.page() == Page::ladder) {
        finish_range();
      } else {
        session_.panes.play_until(*slide().until);
      }
      break;
    case Next::skip: finish_range(); break;
    case Next::why: ask_why(); break;
    case Next::answer:
      reveal();
      if (session_.page() == Page::ladder) finish_range();
      break;
    case Next::slide: show(place_.slide + 1); break;
    case Next::nothing:
      session_.notify("That was the last slide. Ctrl+L lists the lessons.");
      break;
  }
}

bool Lecture::back() {
  auto* ladder = session_.mode<Ladder>();
  if (place_.revealed && ladder && !slide().until) ladder->show(1);
  if (std::exchange(place_.revealed, false)) return true;
  if (session_.focused().why().inquiry() != nullptr && asked_ > 0) {
    --asked_;
    session_.focused().why().back();
    return true;
  }
  const auto& saved = slide().view.panes;
  const Step own_start = saved[std::min(session_.panes.focus(), saved.size() - 1)].step;
  Pane& pane = session_.focused();
  const Step start = slide().at ? pane.run().find(*slide().at).value_or(no_limit) : own_start;
  const auto* lab = session_.mode<ProbeLab>();
  const bool has_moved = lab      ? lab->view().depth > 0
                         : ladder ? ladder->shown() > 1
                                  : pane.step() > start;
  if (slide().until && has_moved) {
    slide().play ? show(place_.slide) : session_.move(-1);
  } else if (place_.slide > 0) {
    show(place_.slide - 1);
    finish_slide();
  } else {
    return false;
  }
  return true;
}

void Lecture::finish_slide() {
  finish_range();
  while (asked_ < slide().why.size()) ask_why();
  place_.revealed = !slide().words.answer.empty();
}

}  // namespace backtrack
