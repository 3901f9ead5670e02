// Workspaces as TOML. docs/reference/files.md describes them, and tests/samples holds a file of
// every released version.
#pragma once

#include <string>

#include "app/workspace/workspace.hpp"

namespace backtrack {

bool is_workspace_text(std::string_view text);
/// Throws `InputError` on any fault, so that nothing is ever half opened.
Snapshot read_workspace(std::string_view text);
/// A `remark` goes on the third line, as a comment.
std::string write_workspace(const Snapshot& snapshot, std::string_view remark = {});
/// Writes what Save does. Of a lesson, that is only the panes on show.
std::string write_workspace(const Workspace& workspace);
void save_workspace(Workspace& workspace, const std::string& path);
void save_lesson(Workspace& workspace, const std::string& path);

}  // namespace backtrack
