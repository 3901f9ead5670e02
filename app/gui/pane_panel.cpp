// Lays out one pane, for any shape that the window gives it.
#include "app/gui/icons.hpp"
#include "app/gui/panels.hpp"
#include "core/text/wording.hpp"
#include "visualizers/story/counts_view.hpp"

namespace backtrack {
namespace {

void header(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  const Setup& setup = frame.pane.setup();
  if (frame.workspace.pane_count() > 1) {
    command_icon(ui, area.take_right(26), "close-pane", icon::close);
    command_icon(ui, area.take_right(26), "enlarge",
                 frame.workspace.enlarged() ? icon::restore : icon::enlarge);
  }
  command_icon(ui, area.take_right(26), "edit", icon::edit);
  Scene scene = ui.scene();
  const TextStyle title{19, ui.theme().ink, Font::bold};
  scene.label(
      area.take_left(std::min(scene.width(setup.problem->title, title) + 10, area.w * 0.6F)),
      setup.problem->title, title);

  TextStyle style{14, ui.theme().muted, Font::regular, Align::right};
  const std::string name =
      ui.fonts().shortened(setup.title, style.font, style.size, area.w - 24) + " ▾";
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
  draw_caption(scene, area, frame.pane.caption());
  frame.ui.paint(scene);
}

}  // namespace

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
  header(frame, area.take_top(36));
  option_chips(frame, area.take_top(real(chip_rows) * (Ui::chip_height + 5) + 4));
  if (frame.workspace.enlarged() && area.w > 900) {
    story_panel(frame, area.take_right(std::clamp(area.w * 0.27F, 320.F, 420.F)));
    area.take_right(18);
  }
  counts(frame, area.take_bottom(56));
  if (!pane.progress().complete()) index_status(frame, area.take_bottom(38).inset(0, 2));

  Rect board;
  if (area.w > area.h * 1.3F) {
    area.take_bottom(8);
    caption(frame, area.take_bottom(area.h > 300 ? 68 : 56));
    area.take_bottom(8);
    board = area.take_left(
        std::min(area.w * (frame.workspace.comparison() ? 0.38F : 0.48F), area.h * 1.35F));
    area.take_left(10);
  } else {
    board = area.take_top((area.h - 70) * 0.53F);
    area.take_top(8);
    caption(frame, area.take_top(70));
  }

  TreeIndex& index = pane.run().tree;
  index.begin(Deadline::after(frame.budget));
  const bool shows_tree = pane.view().tree_mode == TreeMode::tree;
  const OutlineLimits limits =
      shows_tree ? OutlineLimits{.leaves = leaves_that_fit(area.w, pane.board().tree)}
                 : OutlineLimits{.leaves = 0, .rows = 0};
  Outline outline = outline_of(index, pane.search(), pane.view().folds, limits);
  Comparison* comparison = frame.workspace.comparison();
  if (comparison && shows_tree &&
      !comparison->annotate(pane, outline, Deadline::after(frame.budget)))
    frame.ui.request_frame();
  tree_panel(frame, area, outline);
  board_panel(frame, board, outline);
  if (index.unfinished()) frame.ui.request_frame();
}

}  // namespace backtrack
