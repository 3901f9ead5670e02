#include "app/gui/panels/panels.hpp"

namespace backtrack {

void sum_panel(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  draw_board(scene, {.search = frame.pane.why().on_board(),
                     .area = area,
                     .explanation = &frame.pane.why().explanation()});
  frame.ui.animate("board", scene, frame.moment(), area.inset(-6));
  frame.ui.keep_clear(area);
}

void board_panel(const PaneFrame& frame, Rect area, const Outline& outline) {
  Pane& pane = frame.pane;
  const ProblemView& board = pane.board();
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
  frame.ui.keep_clear(keyed_picture(scene, area, draw));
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
    frame.ui.tooltip(described->tip + (described->tip.ends_with('.') ? "" : ".") +
                     " Click to ask why.");
  }
  if (!touch.clicked) return;
  frame.ui.suppress_tooltips();
  pick(frame, spot->move);
}

}  // namespace backtrack
