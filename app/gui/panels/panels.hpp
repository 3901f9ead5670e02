// The parts of the window, one small file each.
#pragma once

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"
#include "visualizers/code/code_view.hpp"

namespace backtrack {

/// It takes the place of the focused pane.
void editor_panel(Ui& ui, Workspace& workspace, Rect area);
void top_bar(Ui& ui, Workspace& workspace, Rect area);
void transport_bar(Ui& ui, Session& session, Rect area);

void comparison_bar(Ui& ui, Session& session, Rect area);

/// Takes the room that its words need off the top of `area`, or its left on a phone held sideways.
void lesson_banner(Ui& ui, Lecture& lecture, Rect& area);
/// Whether the practice banner has room for its feedback. If not, the pane's caption shows that.
inline bool has_room_for_feedback(const Ui& ui, const Lecture* lecture) {
  const bool shares_width = lecture != nullptr && lecture->place().is_editing;
  return ui.screen().w > (shares_width ? 1300.F : 760.F);
}
/// Takes its room off the bottom.
void practice_banner(Ui& ui, Session& session, const Lecture* lecture, Rect& area);

/// What the panels of one pane are drawn from.
struct PaneFrame {
  Ui& ui;
  Session& session;
  Pane& pane;
  const Lecture* lecture;  ///< Null outside a lesson.
  const Runner& runner;
  Language& language;
  Clock::duration budget;     ///< The time that this frame may spend on replaying.
  bool hides_others = false;  ///< There is no room for the panes that belong beside it.

  Moment moment() const;
  /// Whether neither the user nor presenting has hidden the part.
  bool shows(Part part) const;
};

void pane_panel(const PaneFrame& frame, Rect area);
/// Takes its rows off the top of `area`.
void option_chips(const PaneFrame& frame, Rect& area);
void options_button(const PaneFrame& frame, Rect area);
/// Menu items for every problem's examples, which load into `pane`.
void example_items(Ui& ui, Pane& pane);
/// Menu items for every value of every option.
void option_items(Ui& ui, Pane& pane);
void board_panel(const PaneFrame& frame, Rect area, const Outline& outline);
/// The nodes to draw for a tree in `area`, which may be empty.
Outline outline_for(const PaneFrame& frame, Rect area);
void tree_panel(const PaneFrame& frame, Rect area, const Outline& outline);
void gallery_panel(const PaneFrame& frame, Rect area);
/// The whole search as a strip.
void shape_panel(const PaneFrame& frame, Rect area);
/// What the run saves on its baseline, on the right of `area`. Returns the width that it took.
float saving_panel(const PaneFrame& frame, Rect area);
CodePage code_page(const PaneFrame& frame);
/// Takes its room off the top of `area`, leaving `kept_free` if it can.
void code_panel(const PaneFrame& frame, Rect& area, const CodePage& page, float kept_free);
void story_panel(const PaneFrame& frame, Rect area, const CodePage& page, const Outline& outline);
/// A button for each cause of the open question, and buttons to go back or to its step.
void inquiry_panel(const PaneFrame& frame, Rect area);
/// Takes a click on the board or the tree as an answer in practice, and else as asking why.
void pick(const PaneFrame& frame, Move place);

/// Zooms `part` of `total` about the mouse as the wheel turns, or pans it with Shift. An empty part
/// means the whole.
void zoom_range(Ui& ui, std::optional<StepRange>& part, Step total, const Touch& touch, Rect area);

}  // namespace backtrack
