// Workspaces and preferences as TOML. docs/formats.md describes both, and tests/samples holds a
// file of every released version.
#pragma once

#include "app/workspace/workspace.hpp"

namespace backtrack {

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

bool is_workspace_text(std::string_view text);
/// Throws `InputError` on any fault, so that nothing is ever half opened.
SavedWorkspace read_workspace(std::string_view text);
void restore(Workspace& workspace, SavedWorkspace saved);

std::string write_workspace(Workspace& workspace);
void save_workspace(Workspace& workspace, const std::string& path);

Preferences read_preferences(std::string_view text);
std::string write_preferences(const Preferences& preferences);

}  // namespace backtrack
