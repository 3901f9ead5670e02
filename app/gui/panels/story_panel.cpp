// The side of an enlarged pane: pseudocode, call stack and event log.
#include "app/gui/panels/panels.hpp"

namespace backtrack {

void story_panel(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Rect whole = area;
  Scene scene = ui.scene();
  scene.line(area.at(0, 0) - Point{9, 0}, area.at(0, 1) - Point{9, 6}, ui.theme().rule);
  const auto heading = [&](std::string_view text) {
    scene.label(area.take_top(26).inset(6, 0), text, {12, ui.theme().muted, Font::bold});
  };

  const bool has_log = frame.shows(Part::log);
  if (frame.shows(Part::code)) {
    const Pseudocode code = pane.search().pseudocode();
    heading("PSEUDOCODE");
    const float share = has_log || frame.shows(Part::stack) ? 0.46F : 1;
    draw_code(scene, area.take_top(std::min(code_height(code), area.h * share)), code,
              pane.search().event());
    area.take_top(6);
  }
  if (frame.shows(Part::stack)) {
    heading("CALL STACK");
    const float rows = std::min(real(pane.totals().levels().size()),
                                std::floor(area.h * (has_log ? 0.4F : 1) / list_row_height));
    draw_call_stack(scene, area.take_top(rows * list_row_height), pane.search());
    area.take_top(6);
  }
  if (has_log) {
    heading("EVENT LOG");
    draw_log(scene, area, pane.log(static_cast<int>(area.h / list_row_height)), pane.step());
  }

  ui.animate("story", scene, frame.moment(), whole.inset(-10, 0));
  const Touch touch = ui.touch("story", whole);
  const Hotspot* spot = ui.probe(scene, touch);
  if (spot && touch.clicked) frame.workspace.panes.go_to(spot->target);
  if (touch.wheel != 0 && area.contains(ui.mouse())) frame.workspace.move(touch.wheel > 0 ? -1 : 1);
}

}  // namespace backtrack
