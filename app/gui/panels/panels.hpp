// The parts of the window, one small file each.
#pragma once

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"
#include "visualizers/code/code_view.hpp"
#include "visualizers/story/counts_view.hpp"
#include "visualizers/story/stage.hpp"

namespace backtrack {

/// It takes the place of the focused pane.
void editor_panel(Ui& ui, Workspace& workspace, Rect area);
void top_bar(Ui& ui, Workspace& workspace, Rect area);
/// Takes its room off the bottom of `area`.
void transport_bar(Ui& ui, Workspace& workspace, Rect& area);
/// Whether the window is so narrow that all its menus are in one.
inline bool folds_menus(const Ui& ui) { return ui.screen().w < 860 || ui.is_phone(); }

void comparison_bar(Ui& ui, Session& session, Rect area);

/// Takes the room that its words need off the top of `area`, or its left on a phone held sideways.
/// A slide with no panes takes all of it.
void lesson_banner(Ui& ui, Lecture& lecture, Rect& area);
/// Takes its room off the bottom.
void practice_banner(Ui& ui, Workspace& workspace, Rect& area);

/// What the panels of one pane are drawn from.
struct PaneFrame {
  Ui& ui;
  Session& session;
  Pane& pane;
  std::size_t index;
  const Lecture* lecture;  ///< Null outside a lesson.
  const Runner& runner;
  Language& language;
  Clock::duration budget;  ///< The time that this frame may spend on replaying.
  std::set<Part> wanted;   ///< See `is_wanted`.
  /// Takes what a click asks for, if that may change the panes. It is done once all are drawn.
  std::function<void(std::function<void(Session&)>)> later;
  bool hides_others = false;  ///< There are other panes, but this one fills the window.

  Moment moment() const;
  bool wants(Part part) const { return wanted.contains(part); }
};

void pane_panel(const PaneFrame& frame, Rect area);
/// The title, the example and the pane's buttons. One of them shows a picture that `stage` lacks.
void pane_header(const PaneFrame& frame, Rect area, const Stage& stage);
/// The items of the pane's More menu.
void more_items(const PaneFrame& frame);
/// Takes its rows off the top of `area`. With `is_short`, it has only the essential switches.
void option_switches(const PaneFrame& frame, Rect& area, bool is_short);
/// Menu items for every problem's examples, which load into `pane`.
void example_items(Ui& ui, Pane& pane);
/// Menu items for every value of every option.
void option_items(Ui& ui, Pane& pane);
/// Menu items for the places to skip to, and for the speeds.
void skip_items(Ui& ui, Session& session);
void speed_items(Ui& ui, Session& session);

/// The count, the saving and the details. Making one works out what has room, and draws nothing.
class PaneFooter {
 public:
  /// It takes more than `spare` of the height only for the count.
  PaneFooter(const PaneFrame& frame, float width, float spare);
  float height() const;
  void draw(Rect area) const;

 private:
  const PaneFrame& frame_;
  std::vector<CountText> counts_;
  float counts_width_ = 0;
  bool is_wide_;  ///< The bars are beside the counts, and not below them.
  float counts_height_ = 0;
  float status_height_ = 0;
  float bars_height_ = 0;
  float shape_height_ = 0;
};

/// Draws a picture with its key under it, if the area has room for both. Returns the picture's
/// room.
Rect keyed_picture(Scene& scene, Rect area, const std::function<void(Rect)>& draw);
/// The room that this leaves to most pictures.
Rect usual_picture(Rect area);
/// The sum behind the step, in place of the whole board.
void sum_panel(const PaneFrame& frame, Rect area);
void board_panel(const PaneFrame& frame, Rect area, const Outline& outline);
/// The nodes to draw for a tree in `area`, which may be empty.
Outline outline_for(const PaneFrame& frame, Rect area);
void tree_panel(const PaneFrame& frame, Rect area, const Outline& outline);
void gallery_panel(const PaneFrame& frame, Rect area);
/// The whole search as a strip.
void shape_panel(const PaneFrame& frame, Rect area);
/// What the pane's run is measured against, if that is known and may be shown.
std::optional<NamedRun> baseline_of(const PaneFrame& frame);
CodePage code_page(const PaneFrame& frame);
/// Takes its room off the top of `area`, leaving `kept_free` if it can.
void code_panel(const PaneFrame& frame, Rect& area, const CodePage& page, float kept_free);
void story_panel(const PaneFrame& frame, Rect area, const CodePage& page, const Outline& outline);
/// For a user's own program it takes its room off the bottom, and for one with an edit off the top.
void review_panel(const PaneFrame& frame, Rect& area);
/// A button for each cause of the open question, and buttons to go back or to its step.
void inquiry_panel(const PaneFrame& frame, Rect area);
/// Takes a click on the board or the tree as an answer in practice, and else as asking why.
void pick(const PaneFrame& frame, Move place);

/// Zooms `part` of `total` about the mouse as the wheel turns, or pans it with Shift. An empty part
/// means the whole.
void zoom_range(Ui& ui, std::optional<StepRange>& part, Step total, const Touch& touch, Rect area);

}  // namespace backtrack
