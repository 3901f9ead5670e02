// Opens files, pasted text and edits in the window. A function that throws `InputError` has changed
// nothing.
#pragma once

#include "app/homework/result_file.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

/// A folder or a zip is homework to mark.
void open_file(Workspace& workspace, const std::string& path);
/// Like `open_file`, but a dialog that waits for files gets them. Several are homework to mark.
void open_dropped(Workspace& workspace, const std::vector<std::string>& paths);
void open_class_list(Workspace& workspace, const std::string& path);
/// Puts a picture on the slide that is being edited.
void open_picture(Workspace& workspace, const std::string& path);
/// Marks the results among these files, folders and zips, with the key if that is among them.
void open_results(Workspace& workspace, const std::vector<std::string>& paths);
/// An unfinished sheet goes on as a sheet, unless a lecturer opens it from the marks.
enum class Reader : std::uint8_t { anyone, lecturer };
/// Opens a student's work at its first mistake.
void open_result(Workspace& workspace, const HandIn& result, Reader reader);
/// Opens a workspace or a link, or puts a problem into the focused pane, asking first whatever is
/// unclear. It runs no code.
void open_text(Workspace& workspace, const std::string& origin, std::string bytes);
/// Opens this one of `Screen::opened`'s readings. If it has a fault or lacks a parameter, it opens
/// in the editor.
void open_as(Workspace& workspace, std::size_t reading);
/// Opens this entry of the chosen reading. One with a flaw that can be marked opens in the editor.
void open_entry(Workspace& workspace, std::size_t entry);
/// Checks the trace against the focused pane's instance, and shows it there, at its first fault.
/// Without a `base`, it counts from 0 unless it fails and its numbers look like counting from 1.
void open_trace(Workspace& workspace, std::string text, std::optional<int> base = {});

/// Puts what the editor holds into the focused pane.
void finish_editing(Workspace& workspace);

/// Opens a workspace of the history. Saving it then asks for a name.
void reopen(Workspace& workspace, const std::string& path);

}  // namespace backtrack
