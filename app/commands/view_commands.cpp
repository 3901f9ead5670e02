// The commands for the panes and for what each shows.
#include <algorithm>
#include <cmath>

#include "app/commands/command_groups.hpp"
#include "app/workspace/parts.hpp"

namespace backtrack {
namespace {

Action zoom(float change) {
  return [change](Workspace& w) {
    float& size = w.preferences.zoom;
    size = change == 0 ? 1 : std::clamp(size + change, least_zoom, most_zoom);
    w.notify(fmt::format("Size: {}%", std::lround(size * 100)));
  };
}

Action toggle_option(std::size_t index) {
  return [index](Workspace& w) {
    if (w.practice()) return;  // There, digits are answers.
    const std::vector<const Option*> toggles = w.focused().toggles().options();
    if (w.page() != Page::panes || !shows_toggles(w.focused())) {
      w.notify("The switches are hidden here, so their keys change nothing.");
    } else if (index < toggles.size() && w.focused().is_affected_by(*toggles[index])) {
      w.focused().toggle_option(*toggles[index]);
    }
  };
}

/// Practice has only one pane, so there Tab goes to the controls.
void next_pane(Workspace& w) {
  if (w.practice()) {
    w.screen.navigating = true;
  } else {
    w.panes.focus_next();
  }
}

/// Hides or shows a part. One that had no room is brought to the front instead.
Action toggle_part(Part part) {
  return [part](Workspace& w) {
    Pane& pane = w.focused();
    const bool is_picture = part == Part::board || part == Part::tree;
    const bool is_story = part == Part::code || part == Part::stack || part == Part::log;
    const bool was_wanted = is_wanted(w, pane, part);
    const bool had_no_room = was_wanted && !pane.view.shows(part) && (is_picture || is_story);
    set_wanted(w, pane, part, !was_wanted || had_no_room);
    if (had_no_room || (is_story && !was_wanted && !w.panes.enlarged()))
      pane.view.front = is_picture ? part : Part::code;
  };
}

void toggle_code(Workspace& w) {
  Pane& pane = w.focused();
  if (!pane.view.shows(Part::code)) {
    pane.view.hidden.erase(Part::stack);
    return pane.view.bring_forward(Part::code);
  }
  if (pane.view.front == Part::code) pane.view.front.reset();
  if (w.panes.size() == 1) w.panes.set_enlarged(false);
  for (const Part part : {Part::code, Part::stack, Part::log}) set_wanted(w, pane, part, false);
}

/// The choice is a preference, so that it holds for all panes and at the next start.
void toggle_details(Workspace& w) {
  w.preferences.details = !is_wanted(w, w.focused(), Part::shape);
  for (std::size_t i = 0; i < w.panes.size(); ++i)
    set_wanted(w, w.panes[i], Part::shape, w.preferences.details);
}

void next_tree_mode(Session& session) {
  cycle(session.focused().view.tree_mode, 4);
  session.focused().view.bring_forward(Part::tree);
}

void next_board_view(Session& session) {
  const auto count = static_cast<int>(session.focused().board().views.size());
  int& view = session.focused().view.board_view;
  do {
    view = (view + 1) % std::max(count, 1);
  } while (view > 0 && !session.focused().board().offers(session.focused().search(), view));
  if (count > 1) session.focused().view.bring_forward(Part::board);
}

void next_front(Session& session) {
  Pane& pane = session.focused();
  const Part primary = pane.board().tree.is_primary ? Part::tree : Part::board;
  const Part front = pane.view.front.value_or(primary);
  if (front == Part::code) return pane.view.front.reset();
  pane.view.front = front != primary        ? Part::code
                    : primary == Part::tree ? Part::board
                                            : Part::tree;
}

void follow(Session& session) {
  PaneView& view = session.focused().view;
  view.camera.reset();
  view.zoom.reset();
  view.close_up.reset();
  view.first_card.reset();
  view.folds.clear();
}

}  // namespace

std::vector<Command> view_commands() {
  const std::string_view panes = "Panes";
  const std::string_view view = "View";
  return {
      {"next-pane", panes, "Next pane", "Tab", next_pane},
      {"enlarge", panes, "Enlarge, with the code; restore", "E",
       [](Workspace& w) { w.panes.set_enlarged(!w.panes.was_enlarged_by_user()); }},
      {"link", panes, "Step the panes together", "L", flip(&Panes::linked)},
      {"add-pane", panes, "Add a pane", "N", &Workspace::add_pane},
      {"close-pane", panes, "Close the pane", "Ctrl+W", &Workspace::close_pane},
      {"option-1", panes, "Flip a switch (1 to 6)", "1", toggle_option(0)},
      {"option-2", {}, {}, "2", toggle_option(1)},
      {"option-3", {}, {}, "3", toggle_option(2)},
      {"option-4", {}, {}, "4", toggle_option(3)},
      {"option-5", {}, {}, "5", toggle_option(4)},
      {"option-6", {}, {}, "6", toggle_option(5)},

      {"part-1", panes, "Hide or show a part (1 to 9)", "Ctrl+1", toggle_part(Part::options)},
      {"part-2", {}, {}, "Ctrl+2", toggle_part(Part::board)},
      {"part-3", {}, {}, "Ctrl+3", toggle_part(Part::caption)},
      {"part-4", {}, {}, "Ctrl+4", toggle_part(Part::tree)},
      {"part-5", {}, {}, "Ctrl+5", toggle_part(Part::counts)},
      {"part-6", {}, {}, "Ctrl+6", toggle_part(Part::code)},
      {"part-7", {}, {}, "Ctrl+7", toggle_part(Part::stack)},
      {"part-8", {}, {}, "Ctrl+8", toggle_part(Part::log)},
      {"part-9", {}, {}, "Ctrl+9", toggle_part(Part::shape)},
      {"tree-mode", view, "Tree, icicle, levels or solutions", "V", next_tree_mode},
      {"front", view, "Board, tree or code in front", "O", next_front},
      {"code", {}, "Show or hide the code", {}, toggle_code},
      {"details", {}, "Details: the other counts, the time and the shape", {}, toggle_details},
      {"board-view", view, "Next view of the board", "M", next_board_view},
      {"heat", view, "Heat map", "H",
       [](Workspace& w) { w.focused().view.heat = !w.focused().view.heat; }},
      {"follow", view, "Follow the search; reset zoom", "Z", follow},
      {"theme", view, "Next theme", "T",
       [](Workspace& w) { cycle(w.preferences.theme, theme_names.size()); }},
      {"zoom-in", view, "Larger", "Ctrl++", zoom(0.25F)},
      {"zoom-out", view, "Smaller", "Ctrl+-", zoom(-0.25F)},
      {"zoom-reset", view, "Normal size", "Ctrl+0", zoom(0)},
      {"reduced-motion", view, "Reduced motion", "Ctrl+M",
       [](Workspace& w) { w.preferences.reduced_motion = !w.preferences.reduced_motion; }},
      {"navigate", view, "Reach any control by Tab", "F6", flip(&Screen::navigating)},
      {"keys", view, "List the keys", "?", show_dialog(Dialog::keys)},
  };
}

}  // namespace backtrack
