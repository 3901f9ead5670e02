#include "app/gui/panels/panels.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/board/sum.hpp"
#include "visualizers/scene/key.hpp"

namespace backtrack {
namespace {

/// The board's views, or none if there is only one.
std::vector<int> views_on_offer(const Pane& pane) {
  std::vector<int> views;
  for (int i = 0; i < std::ssize(pane.board().views); ++i) {
    if (pane.board().offers(pane.search(), i)) views.push_back(i);
  }
  return views.size() > 1 ? views : std::vector<int>();
}

/// The chips that only some boards have: their views, their finer steps, their replay.
void board_controls(const PaneFrame& frame, Rect area, std::span<const int> views) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const ProblemView& board = pane.board();
  for (const int i : views) {
    const Rect place = area.take_left(ui.chip_width(board.views[i]));
    if (ui.chip(place, board.views[i],
                {.on = pane.view.board_view == i, .tip = command_tip("board-view")})) {
      pane.view.board_view = i;
    }
    area.take_left(4);
  }
  for (auto i = std::ssize(board.grains); i > 0; --i) {
    const auto grain = static_cast<Grain>(i);
    const std::string_view label = board.grains[i - 1];
    const bool on = pane.view.grain == grain;
    if (ui.chip_width(label) <= area.w && ui.chip(area.take_right(ui.chip_width(label)), label,
                                                  {.on = on, .tip = command_tip("grain")})) {
      pane.set_grain(on ? Grain::event : grain);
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
  const ProblemView& board = pane.board();
  const bool is_cramped = frame.ui.is_phone() && area.h < 260 && board.replay.empty();
  const std::vector<int> views = views_on_offer(pane);
  if (!frame.ui.presenting() && !is_cramped && (!views.empty() || !board.replay.empty())) {
    board_controls(frame, area.take_bottom(frame.ui.target(Ui::chip_height)), views);
    area.take_bottom(4);
  }

  const Search& search = pane.why().on_board();
  const std::vector<Event> tried =
      &search == &pane.search() ? tried_at(outline) : std::vector<Event>();
  const std::vector<Step> heat = pane.view.heat && !frame.session.hides_outcome()
                                     ? pane.run().timeline().heat()
                                     : std::vector<Step>();

  Scene scene = frame.ui.scene();
  Practice* practice = frame.session.practice();
  const Touch touch = frame.ui.touch("board", area);
  // A large board has thousands of places, so they are made only for someone who may click one.
  const bool asking = practice == nullptr && (touch.hovered || frame.ui.lists_controls());
  const auto draw = [&](Rect picture) {
    draw_board(
        scene,
        {search, picture.inset(1), tried, heat, pane.view.board_view, pane.playhead().detail(),
         practice != nullptr && search.traits().is_depth_first, &pane.why().explanation(), asking},
        practice ? practice->selection() : Move{});
    if (!heat.empty())
      scene.add_to_key({"■", "deeper: more moves played there", scene.theme().accent.strong});
  };
  if (area.h > sum_height + 84) {
    draw_with_key(scene, area, draw);
  } else {
    draw(area);
  }
  frame.ui.animate("board", scene, frame.moment(), area.inset(-6));
  const Hotspot* spot = frame.ui.hovered_spot(scene, touch);
  if (spot != nullptr && spot->action == Hotspot::Action::open && touch.clicked &&
      board.amend != nullptr) {
    frame.session.panes.playback.pause();
    frame.session.panes.end_comparison();
    pane.amend(board.amend(search, *spot));
  }
  if (spot == nullptr || spot->action != Hotspot::Action::pick) return;
  if (asking && !touch.held) {
    const auto described = std::ranges::find_if(scene.hotspots(), [&](const Hotspot& other) {
      return other.area.contains(frame.ui.mouse());
    });
    frame.ui.tooltip(described->tip + "\nClick to ask why");
  }
  if (touch.clicked) pick(frame, spot->move);
}

}  // namespace backtrack
