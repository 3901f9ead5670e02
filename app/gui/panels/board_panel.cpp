#include "app/gui/panels/panels.hpp"

namespace backtrack {
namespace {

/// The chips that only some boards have: their views, their finer steps, their replay.
void board_controls(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Board& board = pane.board();
  for (int i = 0; i < std::ssize(board.views); ++i) {
    const Rect place = area.take_left(ui.chip_width(board.views[i]));
    if (ui.chip(place, board.views[i],
                {.on = pane.view().board_view == i, .tip = command_tip("board-view")})) {
      pane.view().board_view = i;
    }
    area.take_left(4);
  }
  for (auto i = std::ssize(board.grains); i > 0; --i) {
    const auto grain = static_cast<Grain>(i);
    const std::string_view label = board.grains[i - 1];
    const bool on = pane.view().grain == grain;
    if (ui.chip(area.take_right(ui.chip_width(label)), label,
                {.on = on, .tip = command_tip("grain")})) {
      pane.view().grain = on ? Grain::event : grain;
      if (on) pane.go_to(pane.step());
    }
    area.take_right(4);
  }
  if (!board.replay.empty()) {
    command_chip(ui, Rect::around(area.centre(), ui.chip_width(board.replay), area.h), "replay",
                 board.replay, {.enabled = pane.progress().counts.solutions() > 0});
  }
}

}  // namespace

void board_panel(const PaneFrame& frame, Rect area, const Outline& outline) {
  Pane& pane = frame.pane;
  const Board& board = pane.board();
  if (!frame.ui.presenting() && (!board.views.empty() || !board.replay.empty())) {
    board_controls(frame, area.take_bottom(Ui::chip_height));
    area.take_bottom(4);
  }

  const std::vector<Event> tried = tried_at(outline);
  const std::vector<Step> heat =
      pane.view().heat ? pane.run().timeline.heat() : std::vector<Step>();

  Scene scene = frame.ui.scene();
  Rect picture = area.inset(3);
  if (!heat.empty()) {
    scene.label(picture.take_top(20), "The deeper the violet, the more moves were played there",
                {12.5F, frame.ui.theme().accent.strong, Font::medium, Align::centre});
  }
  Practice* practice = frame.workspace.practice();
  draw_board(scene,
             {pane.search(), picture, tried, heat, pane.view().board_view, pane.detail(),
              practice != nullptr},
             practice ? practice->selection() : Move{});
  frame.ui.animate("board", scene, frame.moment(), area.inset(-6));
  const Touch touch = frame.ui.touch("board", area);
  const Hotspot* spot = frame.ui.probe(scene, touch);
  if (practice && spot && spot->action == Hotspot::Action::pick && touch.clicked)
    practice->pick(spot->move);
}

}  // namespace backtrack
