#include "app/workspace/practice/breaking.hpp"

#include "core/text/wording.hpp"

namespace backtrack {

void show_mistake(Workspace& workspace, Setup correct, const Mistake& mistake) {
  correct = correct.unaltered();
  correct.settings.set(mistake.needs);
  Setup broken = correct;
  broken.mistake = &mistake;
  // Like a lesson it only borrows the panes, so closing it brings the user's own back.
  Slide slide{
      .words =
          {"Broken on purpose: " + lowercase(mistake.label),
           std::string(mistake.help) +
               " The search on the right has this mistake, and stops at its first wrong state."},
      .view = {.panes = {{correct}, {broken}}, .focus = 1, .speed = 4},
      .until = Place{every_event, no_limit},
      .play = true};
  for (auto& pane : slide.view.panes) pane.view.hidden = {Part::options};
  Lecture::begin(workspace, {"Break it", "", {std::move(slide)}});
}

void show_mistake(Workspace& workspace, const Problem& problem, const Mistake& mistake) {
  show_mistake(workspace, example_setup(problem.name, mistake.example, mistake.example_options),
               mistake);
}

}  // namespace backtrack
