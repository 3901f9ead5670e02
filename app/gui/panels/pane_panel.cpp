// Lays out one pane, for any shape that the window gives it.
#include "app/gui/panels/menus.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "core/text/wording.hpp"
#include "visualizers/story/counts_view.hpp"

namespace backtrack {
namespace {

void header(const PaneFrame& frame, Rect area, bool has_chips) {
  Ui& ui = frame.ui;
  const Setup& setup = frame.pane.setup();
  const bool controls = !frame.ui.presenting();
  if (controls && frame.workspace.panes.size() > 1) {
    command_icon(ui, area.take_right(26), "close-pane", icon::close);
    command_icon(ui, area.take_right(26), "enlarge",
                 frame.workspace.panes.enlarged() ? icon::restore : icon::enlarge);
  }
  if (controls) command_icon(ui, area.take_right(26), "edit", icon::edit);
  if (controls && !has_chips && !setup.script) options_button(frame, area.take_right(26));
  Scene scene = ui.scene();
  const TextStyle title{19, ui.theme().ink, Font::bold};
  scene.label(
      area.take_left(std::min(scene.width(setup.problem->title, title) + 10, area.w * 0.6F)),
      setup.problem->title, title);

  if (setup.is_altered()) {
    const Tone tone = setup.mistake ? ui.theme().prune : ui.theme().accent;
    const std::string_view badge = setup.mistake ? "BROKEN ON PURPOSE" : "YOUR SEARCH";
    const Rect place = area.take_left(std::min(ui.chip_width(badge), area.w * 0.6F)).inset(0, 7);
    scene.pill(place).fill(tone.strong);
    scene.label(place.inset(8, 0), badge, {12.5F, ui.theme().card, Font::bold, Align::centre});
    scene.hotspot({place, std::string(setup.mistake ? setup.mistake->help : "")});
    ui.probe(scene, ui.touch("badge", place));
  }
  TextStyle style{14, ui.theme().muted, Font::regular, Align::right};
  const std::string name = ui.fonts().shortened(setup.title, style.font, style.size, area.w - 24) +
                           (controls ? " ▾" : "");
  const Rect picker = area.take_right(scene.width(name, style) + 10).inset(4, 4);
  const Touch touch =
      ui.touch("example", picker,
               setup.instance->summary() + "\nClick to choose another example or problem");
  if (touch.hovered) style.color = ui.theme().ink;
  scene.label(picker, name, style);
  ui.paint(scene);
  if (ui.menu("example", picker, touch.clicked)) {
    if (setup.source && setup.source->entries.size() > 1) command_item(ui, "pick");
    example_items(ui, frame.pane);
    ImGui::EndPopup();
  }
}

void counts(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  scene.line(area.at(0, 0), area.at(1, 0), frame.ui.theme().rule);
  area.take_top(5);
  const Pane& pane = frame.pane;
  draw_counts(scene, area.inset(4, 0),
              {pane.search(), pane.totals(), pane.progress().complete(), pane.board().counts});
  frame.ui.paint(scene);
  frame.ui.probe(scene, frame.ui.touch("counts", area));
}

void index_status(const PaneFrame& frame, Rect area) {
  const Progress& progress = frame.pane.progress();
  const bool running = progress.state == IndexState::running;
  const std::string steps = abbreviated(static_cast<double>(progress.steps));
  const std::string text = running ? fmt::format("Searching: {} steps, {}/s", steps,
                                                 abbreviated(progress.steps_per_second()))
                           : progress.state == IndexState::full
                               ? fmt::format("Paused at {} steps, to keep rewinding quick", steps)
                               : fmt::format("Stopped after {} steps", steps);
  const std::string_view action = running ? "Stop" : "Continue";
  command_chip(frame.ui, area.take_right(frame.ui.chip_width(action)), "stop", action);
  Scene scene = frame.ui.scene();
  const TextStyle style{13, frame.ui.theme().accent.strong, Font::medium};
  const std::string forecast = frame.pane.forecast();
  if (!forecast.empty())
    scene.label(area.take_bottom(area.h / 2).inset(4, 0), capitalised(forecast),
                {13, frame.ui.theme().muted});
  scene.label(area.inset(4, 0), text, style);
  frame.ui.paint(scene);
}

void caption(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  const Practice* practice = frame.workspace.practice();
  const bool lends_room =
      practice != nullptr && !practice->feedback().text.empty() && !has_room_for_feedback(frame.ui);
  draw_caption(scene, area, lends_room ? practice->feedback() : frame.pane.caption());
  frame.ui.paint(scene);
}

struct Stage {
  Rect board;
  Rect tree;
};

/// Draws the caption, and shares out what is left.
Stage lay_out_stage(const PaneFrame& frame, Rect area) {
  const bool both = frame.shows(Part::board) && frame.shows(Part::tree);
  const bool captioned = frame.shows(Part::caption);
  if (both && area.w <= area.h) {
    const Rect board = area.take_top((area.h - (captioned ? 70.F : 0.F)) * 0.53F);
    area.take_top(8);
    if (captioned) caption(frame, area.take_top(70));
    return {board, area};
  }
  if (captioned) {
    area.take_bottom(area.h > 220 ? 8 : 0);
    caption(frame, area.take_bottom(area.h > 300 ? 68 : area.w < 700 ? 64 : 56));
    area.take_bottom(8);
  }
  if (!both) return {area, area};
  const Rect board =
      area.take_left(std::min(area.w * (frame.workspace.panes.comparison() ? 0.38F : 0.48F),
                              std::max(area.h * 1.35F, 330.F)));
  area.take_left(10);
  return {board, area};
}

}  // namespace

bool PaneFrame::shows(Part part) const {
  const bool clutter = part == Part::stack || part == Part::log;
  if (part == Part::log && workspace.practice()) return false;  // It looks ahead.
  if (part == Part::options && pane.setup().script && pane.setup().script->is_trace()) return false;
  return !pane.view().hidden.contains(part) && !(clutter && ui.presenting());
}

Moment PaneFrame::moment() const {
  Random hash(0);
  hash.stir(static_cast<std::uint64_t>(pane.detail().value_or(-1)));
  hash.stir(pane.view().camera ? 1 : 0);
  for (const auto& [id, open] : pane.view().folds)
    hash.stir(static_cast<std::uint64_t>(2 * id + (open ? 1 : 0)));
  return {pane.step(), hash.next()};
}

void pane_panel(const PaneFrame& frame, Rect area, int chip_rows) {
  Pane& pane = frame.pane;
  area = area.inset(14, 7);
  // Where room is short, the board, the tree and the sentence are the last to go.
  const float height = area.h;
  const bool has_chips = height > 350 && frame.shows(Part::options);
  if (height > 230) header(frame, area.take_top(36), has_chips);
  if (has_chips) option_chips(frame, area.take_top(real(chip_rows) * (Ui::chip_height + 5) + 4));
  const bool has_story =
      frame.shows(Part::code) || frame.shows(Part::stack) || frame.shows(Part::log);
  if (has_story && frame.workspace.panes.enlarged() && area.w > 900) {
    story_panel(frame, area.take_right(std::clamp(area.w * 0.27F, 320.F, 420.F)));
    area.take_right(18);
  }
  if (height > 280 && frame.shows(Part::counts)) counts(frame, area.take_bottom(58));
  if (!pane.progress().complete()) index_status(frame, area.take_bottom(38).inset(0, 2));
  const Stage stage = lay_out_stage(frame, area);

  TreeIndex& index = pane.run().tree;
  index.begin(Deadline::after(frame.budget));
  const bool shows_tree = frame.shows(Part::tree) && pane.view().tree_mode == TreeMode::tree;
  const OutlineLimits limits =
      shows_tree ? OutlineLimits{.leaves = leaves_that_fit(stage.tree.w, pane.board().tree)}
                 : OutlineLimits{.leaves = 0, .rows = 0};
  Outline outline = outline_of(index, pane.search(), pane.view().folds, limits);
  Comparison* comparison = frame.workspace.panes.comparison();
  if (comparison && shows_tree &&
      !comparison->annotate(pane, outline, Deadline::after(frame.budget)))
    frame.ui.request_frame();
  if (frame.shows(Part::tree)) tree_panel(frame, stage.tree, outline);
  if (index.unfinished()) frame.ui.request_frame();
  // Last, because an answer on the board can replace the run.
  if (frame.shows(Part::board)) board_panel(frame, stage.board, outline);
}

}  // namespace backtrack
