#include "app/workspace/saved_workspace.hpp"

#include "app/workspace/workspace.hpp"

namespace backtrack {

SavedWorkspace snapshot(Workspace& workspace) {
  SavedWorkspace saved{{},
                       workspace.focus(),
                       workspace.enlarged(),
                       workspace.linked,
                       workspace.skip_rejected,
                       workspace.playback.speed()};
  for (std::size_t i = 0; i < workspace.pane_count(); ++i) {
    const Pane& pane = workspace.pane(i);
    saved.panes.push_back({pane.setup(), pane.destination(), pane.view(), pane.bookmarks()});
    if (pane.setup().script && !pane.setup().script->is_trace())  // A drive is not kept.
      saved.panes.back() = {pane.setup().unaltered(), 0, pane.view(), pane.bookmarks()};
    if (pane.board().grains.empty()) saved.panes.back().view.grain = Grain::event;
  }
  if (const Comparison* pair = workspace.comparison(); pair && pair->is_of_one_instance()) {
    saved.compared = workspace.compared();
    saved.lockstep = pair->lockstep;
  }
  return saved;
}

void restore(Workspace& workspace, SavedWorkspace saved) {
  std::vector<Setup> setups;
  for (const auto& pane : saved.panes) setups.push_back(pane.setup);
  workspace.reset(std::move(setups));
  for (std::size_t i = 0; i < saved.panes.size(); ++i) {
    Pane& pane = workspace.pane(i);
    pane.view() = saved.panes[i].view;
    pane.bookmarks() = std::move(saved.panes[i].bookmarks);
    pane.go_to(saved.panes[i].step);
  }
  workspace.set_focus(saved.focus);
  workspace.set_enlarged(saved.enlarged);
  workspace.linked = saved.linked;
  workspace.skip_rejected = saved.skip_rejected;
  workspace.playback.set_speed(saved.speed);
  if (saved.compared) {
    workspace.compare_neighbours(*saved.compared);
    workspace.comparison()->lockstep = saved.lockstep;
  }
}

}  // namespace backtrack
