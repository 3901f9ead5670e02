// Workspaces and preferences as TOML. docs/formats.md describes both, and tests/samples holds a
// file of every released version.
#pragma once

#include <string>

#include "app/session/workspace.hpp"

namespace backtrack {

class Fields;

bool is_workspace_text(std::string_view text);
/// Throws `InputError` on any fault, so that nothing is ever half opened.
Arrangement read_workspace(std::string_view text);
std::string write_workspace(Workspace& workspace);
void save_workspace(Workspace& workspace, const std::string& path);

// The keys and panes of a workspace, which a slide of a lesson has too.
inline constexpr std::array<std::string_view, 8> workspace_keys{
    "focus", "enlarged", "linked", "skip_rejected", "speed", "compare", "lockstep", "pane"};
/// A table with no panes of its own takes those of `inherited`, if there is one.
Arrangement read_panes(const Fields& table, const Arrangement* inherited = nullptr);
/// The oldest version that holds it all, so that a class with older copies can still open it.
int version_for(const Arrangement& saved);
/// `table` is what the panes' tables are called.
std::string write_panes(const Arrangement& saved, std::string_view table);

Preferences read_preferences(std::string_view text);
std::string write_preferences(const Preferences& preferences);

}  // namespace backtrack
