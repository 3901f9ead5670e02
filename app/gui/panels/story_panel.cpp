// Pseudocode, call stack and event log.
#include "app/gui/panels/panels.hpp"

namespace backtrack {

void story_panel(const PaneFrame& frame, Rect area, const Outline& outline) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Rect whole = area;
  Scene scene = ui.scene();
  const auto heading = [&](std::string_view text) {
    scene.label(area.take_top(24).inset(6, 0), text, {least_text, ui.theme().muted, Font::bold});
  };

  const bool has_stack = frame.shows(Part::stack);
  if (frame.shows(Part::code)) {
    const Pseudocode code = pane.search().pseudocode();
    if (area.h > code_size(scene, code).y + 150) heading("PSEUDOCODE");
    const float room = area.h - (has_stack ? 28 + 3 * list_row_height : 0);
    draw_code(scene,
              area.take_top(std::min(code_size(scene, code).y, std::max(room, area.h * 0.6F))),
              code, pane.search().event(), pane.explanation());
    area.take_top(4);
  }
  const bool has_log =
      frame.shows(Part::log) && area.h > (has_stack ? 10.F : 4.F) * list_row_height;
  if (has_stack && area.h >= 24 + list_row_height) {
    heading("CALL STACK");
    const float rows = std::min(real(pane.totals().levels().size()),
                                std::floor(area.h * (has_log ? 0.45F : 1) / list_row_height));
    draw_call_stack(scene, area.take_top(rows * list_row_height), pane.search(), outline);
    area.take_top(6);
  }
  if (has_log) {
    heading("EVENT LOG");
    draw_log(scene, area,
             pane.log(static_cast<int>(area.h / list_row_height), !frame.workspace.hides_outcome()),
             pane.step());
  }

  ui.animate("story", scene, frame.moment(), whole.inset(-10, 0));
  const Touch touch = ui.touch("story", whole);
  const Hotspot* spot = ui.probe(scene, touch);
  if (spot && touch.clicked) frame.workspace.panes.go_to(spot->target);
  if (touch.notches != 0 && area.contains(ui.mouse())) frame.workspace.move(-touch.notches);
}

}  // namespace backtrack
