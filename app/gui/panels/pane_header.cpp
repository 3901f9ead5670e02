// The top line of a pane: what it shows, and its few buttons.
#include "app/gui/panels/panels.hpp"
#include "app/recording/programs.hpp"

namespace backtrack {
namespace {

/// A narrower pane has the code in its More menu.
constexpr float least_width_for_code = 560;

Rect take_word(const Ui& ui, Rect& area, std::string_view word) {
  return area.take_right(ui.chip_width(word, {.flat = true}));
}

void next_pane_button(const PaneFrame& frame, Rect& area) {
  const Panes& panes = frame.session.panes;
  const std::vector<std::size_t> all = panes.visible();
  // A slide speaks of its two panes as left and right.
  const std::string label = all.size() != 2
                                ? fmt::format("{} of {} ▸", panes.focus() + 1, panes.size())
                            : panes.focus() == all.front() ? "Right ▸"
                                                           : "◂ Left";
  command_chip(frame.ui, area.take_right(frame.ui.chip_width(label)), "next-pane", label,
               {.on = true});
}

/// Offers the board or the tree, if one of them is wanted and has no room.
void other_picture_button(const PaneFrame& frame, Rect& area, const Stage& stage) {
  const Pane& pane = frame.pane;
  const bool lacks_board =
      stage.board.h == 0 && frame.wants(Part::board) && pane.board().offers(pane.search(), 0);
  const bool lacks_tree = stage.tree.h == 0 && frame.wants(Part::tree);
  if (!lacks_board && !lacks_tree) return;
  const bool offers_tree = lacks_tree && (!lacks_board || pane.board().tree.is_primary);
  // Both words get the same room, so that a second click lands on the button again.
  if (frame.ui.chip(take_word(frame.ui, area, "Board"), offers_tree ? "Tree" : "Board",
                    {.tip = offers_tree ? "Show the tree of all that has been tried (O)"
                                        : "Show the board (O)",
                     .flat = true}))
    frame.pane.view.front = offers_tree ? Part::tree : Part::board;
}

void header_buttons(const PaneFrame& frame, Rect& area, const Stage& stage) {
  Ui& ui = frame.ui;
  const Pane& pane = frame.pane;
  const bool has_room_for_code = area.w >= least_width_for_code;
  if (frame.hides_others && (!ui.presenting() || ui.has_touch() || !frame.session.panes.enlarged()))
    next_pane_button(frame, area);
  if (ui.presenting()) {
    if (ui.has_touch()) other_picture_button(frame, area, stage);
    return;
  }
  if (ui.menu_chip(take_word(ui, area, "More ▾"), "More ▾", {.flat = true})) {
    more_items(frame);
    ImGui::EndPopup();
  }
  if (!ui.is_phone()) command_chip(ui, take_word(ui, area, "Edit"), "edit", "Edit", {.flat = true});
  if (has_room_for_code)
    command_chip(ui, take_word(ui, area, "Code"), "code", "Code",
                 {.on = pane.view.shows(Part::code), .flat = true});
  other_picture_button(frame, area, stage);
  if (pane.view.is_zoomed() && has_room_for_code)
    command_chip(ui, area.take_right(ui.chip_width("Reset zoom") + 6).inset(3, 0), "follow",
                 "Reset zoom");
  if (pane.setup().is_trace() && frame.lecture == nullptr) {
    const std::string_view label = has_room_for_code ? "Leave my trace" : "Leave";
    command_chip(ui, area.take_right(ui.chip_width(label) + 6).inset(3, 0), "leave-trace", label);
  }
  if (!is_program(*pane.setup().problem)) return;
  command_chip(ui, area.take_right(ui.chip_width("■ Stop") + 6).inset(3, 0), "run",
               frame.runner.is_running() ? "■ Stop" : "▶ Run",
               {.on = frame.runner.is_running() || pane.progress().steps == 0});
}

void altered_badge(Ui& ui, const Setup& setup, Rect& area) {
  const Tone tone = setup.mistake ? ui.theme().prune : ui.theme().accent;
  const std::string_view badge = !setup.mistake ? (area.w > 300 ? "YOUR SEARCH" : "YOURS")
                                 : area.w > 400 ? "BROKEN ON PURPOSE"
                                                : "BROKEN";
  const Rect room = area.take_right(ui.chip_width(badge) + 6).inset(3, 0);
  const Rect place = Rect::around(room.centre(), room.w, 22);
  Scene scene = ui.scene();
  scene.pill(place).fill(tone.strong);
  scene.label(place.inset(4, 0), badge, {least_text, ui.theme().card, Font::bold, Align::centre});
  ui.paint(scene);
  if (setup.mistake != nullptr && ui.hover(place).hovered) ui.tooltip(setup.mistake->help);
}

/// The instance's title, or else its first clause, or else `other`. It is empty if none fits.
std::string fitting_title(const Scene& scene, const Setup& setup, const TextStyle& style,
                          float room, const std::string& other) {
  for (const std::string& words :
       {setup.title, setup.title.substr(0, setup.title.find_first_of(":,")), other}) {
    if (scene.width(words, style) <= room) return words;
  }
  return {};
}

}  // namespace

void pane_header(const PaneFrame& frame, Rect area, const Stage& stage) {
  Ui& ui = frame.ui;
  const Setup setup = frame.pane.setup();
  header_buttons(frame, area, stage);
  if (setup.is_altered()) altered_badge(ui, setup, area);

  Scene scene = ui.scene();
  TextStyle bold{19, ui.theme().ink, Font::bold};
  TextStyle plain{15, ui.theme().muted};
  const std::string arrow = ui.presenting() ? "" : " ▾";
  const float arrow_width = scene.width(arrow, plain) + 4;
  const float usual_room = area.w - scene.width(setup.problem->title, bold) - arrow_width - 10;
  if (fitting_title(scene, setup, plain, usual_room, "").empty()) {
    bold.size = 16;
    plain.size = least_text;
  }
  float problem_width = scene.width(setup.problem->title, bold) + 10;
  // A slide's panes often have one problem, and then only their titles tell them apart.
  if (frame.lecture != nullptr &&
      problem_width + scene.width(setup.title, plain) + arrow_width > area.w &&
      scene.width(setup.title, plain) + arrow_width <= area.w) {
    problem_width = 0;
    plain.color = ui.theme().ink;
  }
  const float least_picker = ui.presenting() ? 0 : ui.target(arrow_width);
  if (problem_width > 0)
    scene.inscribe(area.take_left(std::min(problem_width, area.w - least_picker)),
                   setup.problem->title, bold);

  const std::string name =
      fitting_title(scene, setup, plain, area.w - arrow_width, ui.presenting() ? "" : "Examples") +
      arrow;
  const Rect picker = area.take_left(ui.target(scene.width(name, plain) + 4));
  const Touch touch =
      ui.presenting()
          ? Touch{}
          : ui.touch("example", picker, setup.instance->summary() + ". Click for other examples.");
  if (touch.hovered) plain.color = ui.theme().ink;
  scene.text(picker.at(0, 0.5F) + Point{0, (bold.size - plain.size) * Typefaces::middle}, name,
             plain);
  ui.paint(scene);
  if (!ui.menu("example", picker, touch.clicked)) return;
  if (setup.source && setup.source->entries.size() > 1) command_item(ui, "pick");
  example_items(ui, frame.pane);
  ImGui::EndPopup();
}

}  // namespace backtrack
