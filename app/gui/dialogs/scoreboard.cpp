#include "app/gui/dialogs/forms.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

void scoreboard(Ui& ui, const Drive& drive, Rect area) {
  struct Entrant {
    std::string name;
    Step nodes;
    bool stopped = false;
    bool is_student = false;
  };
  std::vector<Entrant> entrants{{"You", drive.counts().nodes(), false, true}};
  for (const auto& [trial, result] : drive.rivals()->rows()) {
    if (result)
      entrants.push_back({drive.rivals()->name_of(trial), result->counts.nodes(),
                          result->status == Status::stopped});
  }
  if (drive.rivals()->is_busy()) ui.request_frame();
  std::ranges::stable_sort(entrants, {}, &Entrant::nodes);

  const Theme& theme = ui.theme();
  Scene scene = ui.scene();
  scene.label(area.take_top(26),
              "Nodes, fewest first. You had the propagation that the pane was set to. Bars are on "
              "a log scale.",
              {14, theme.muted});
  const float height = std::min(42.F, area.h / real(entrants.size()));
  for (const Entrant& entrant : entrants) {
    Rect row = area.take_top(height).inset(0, 3);
    const Tone tone = entrant.is_student ? theme.guess : Tone{theme.ink, theme.well};
    const TextStyle style{16, tone.strong, entrant.is_student ? Font::bold : Font::regular};
    scene.label(row.take_left(row.w * 0.5F).inset(4, 0), entrant.name, style);
    row.w *= real(std::log1p(entrant.nodes) / std::log1p(entrants.back().nodes));
    scene.box(row, 5).fill(tone.soft).stroke(entrant.is_student ? tone.strong : theme.rule);
    scene.text(row.at(0, 0.5F) + Point{8, 0},
               (entrant.stopped ? "> " : "") + with_commas(entrant.nodes), style);
  }
  ui.paint(scene);
}

}  // namespace backtrack
