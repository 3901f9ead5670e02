// Workspaces as TOML. docs/formats.md describes them, and tests/samples holds a file of every
// released version.
#pragma once

#include <string>

#include "app/session/workspace.hpp"

namespace backtrack {

class Fields;

bool is_workspace_text(std::string_view text);
/// Throws `InputError` on any fault, so that nothing is ever half opened.
Snapshot read_workspace(std::string_view text);
/// A `remark` goes on the third line, as a comment.
std::string write_workspace(const Snapshot& snapshot, std::string_view remark = {});
/// What the user would save: of a lesson, only the panes on show.
std::string write_workspace(const Workspace& workspace);
void save_workspace(Workspace& workspace, const std::string& path);
/// Whether somebody else has written to it since it was opened or saved.
bool has_changed_on_disk(const OwnFile& file);

// The keys and panes of a workspace, which a slide of a lesson has too.
inline constexpr std::array<std::string_view, 8> workspace_keys{
    "focus", "enlarged", "linked", "skip_rejected", "speed", "compare", "lockstep", "pane"};
/// A table with no panes of its own takes those of `inherited`, if there is one.
Arrangement read_panes(const Fields& table, const Arrangement* inherited = nullptr);
/// What a pane or a link holds. An older version may have taken a model that is refused now, and
/// that must not cost the user the rest, so it becomes an instance that `is_refused`.
Input stored_input(const Problem& problem, const InstanceText& text);
/// The keys of a pane that say which run it is.
Setup read_setup(const Fields& pane);
std::string setup_entries(const Setup& setup);
/// `table` is what the panes' tables are called.
std::string write_panes(const Arrangement& saved, std::string_view table);

}  // namespace backtrack
