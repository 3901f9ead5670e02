#include "app/gui/pages/pages.hpp"
#include "visualizers/charts/ladder_view.hpp"

namespace backtrack {

void ladder_page(Ui& ui, Session& session, const Ladder& ladder, bool in_lesson, Rect area) {
  area = page_frame(ui, area, "ladder", ladder_title, ladder.base().full_title());
  Scene scene = ui.scene();
  if (ui.has_touch() && !ladder.shows_all() && !in_lesson)
    command_chip(ui, area.take_bottom(ui.target(0)).take_right(120), "step", "Next rung",
                 {.on = true});
  Rect footer = area.take_bottom(20);
  const TextStyle small{least_text, ui.theme().muted};
  const std::string_view key =
      ui.is_phone() ? "Across: nodes. Down: depth. All at one scale." : ladder_key;
  scene.label(footer.take_left(scene.width(key, small) + 20), key, small);
  if (!in_lesson) {
    scene.inscribe(footer,
                   ladder.shows_all() ? "Click a rung to open its run." : "→ shows the next rung.",
                   {least_text, small.color, Font::regular, Align::right});
  }
  draw_ladder(scene, area, ladder.rungs(), ladder.shown());
  ui.paint(scene);
  const Touch touch = ui.touch("rungs", area);
  if (const Hotspot* spot = ui.hovered_spot(scene, touch); spot && touch.clicked) {
    const Setup setup = ladder.setup_for(static_cast<std::size_t>(spot->target));
    Pane& pane = session.focused();
    pane.setup().is_altered() ? pane.load(setup) : pane.change_settings(setup.settings);
    ui.post("ladder");
  }
}

}  // namespace backtrack
