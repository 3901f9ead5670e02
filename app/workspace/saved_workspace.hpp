#pragma once

#include <optional>
#include <vector>

#include "app/workspace/comparison.hpp"
#include "app/workspace/pane.hpp"

namespace backtrack {

class Workspace;

/// The panes and how they are shown, with no run behind them: a file's content, or a slide's.
struct SavedWorkspace {
  struct SavedPane {
    Setup setup;
    Step step = 0;
    Pane::View view = {};
    std::vector<Bookmark> bookmarks = {};
  };
  std::vector<SavedPane> panes;
  std::size_t focus = 0;
  bool enlarged = false;
  bool linked = true;
  bool skip_rejected = false;
  double speed = 0;
  std::optional<std::size_t> compared = {};
  Lockstep lockstep = Lockstep::by_step;
};

SavedWorkspace snapshot(Workspace& workspace);
void restore(Workspace& workspace, SavedWorkspace saved);

}  // namespace backtrack
