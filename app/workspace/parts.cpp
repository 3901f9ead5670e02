#include "app/workspace/parts.hpp"

namespace backtrack {

bool is_wanted(const Workspace& workspace, const Pane& pane, Part part) {
  const PaneView& view = pane.view;
  const bool presenting = workspace.screen.presenting;
  // The log is too fine for a projector.
  if (view.hidden.contains(part) || (part == Part::log && presenting)) return false;
  if (view.opened.contains(part)) return true;
  const bool is_enlarged = workspace.panes.was_enlarged_by_user() && !presenting;
  const bool is_about_code = view.front == Part::code || pane.search().traits().is_recorded;
  switch (part) {
    case Part::code: return is_enlarged || is_about_code;
    case Part::stack: return is_enlarged || (is_about_code && !presenting);
    case Part::log: return is_enlarged;
    case Part::shape: return workspace.preferences.details && !presenting;
    default: return true;
  }
}

void set_wanted(const Workspace& workspace, Pane& pane, Part part, bool wanted) {
  pane.view.hidden.erase(part);
  pane.view.opened.erase(part);
  if (is_wanted(workspace, pane, part) != wanted)
    (wanted ? pane.view.opened : pane.view.hidden).insert(part);
}

}  // namespace backtrack
