#include "app/lessons/lesson.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

SlideSearches::SlideSearches(const Arrangement& view) {
  for (const Arrangement::SavedPane& pane : view.panes) {
    const Search& search = *searches.emplace_back(pane.setup.start());
    sources.push_back({search, search});
  }
}

Lesson lesson_on(const Mistake& mistake, Setup correct) {
  correct = correct.unaltered();
  correct.settings.set(mistake.needs);
  Setup broken = correct;
  broken.mistake = &mistake;
  Slide slide{
      .words =
          {"Broken on purpose: " + lowercase(mistake.label),
           std::string(mistake.help) +
               " The search on the right has this mistake, and stops at its first wrong state."},
      .view = {.panes = {{correct}, {broken}}, .focus = 1, .speed = 4},
      .until = Place{every_event, no_limit},
      .play = true};
  for (auto& pane : slide.view.panes) pane.view.hidden = {Part::options};
  return {"Break it", "", {std::move(slide)}};
}

}  // namespace backtrack
