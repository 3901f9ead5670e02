// The edits of the lesson on show. Each changes its text and reads that again, so what is on show
// is always what would be saved. One that throws `InputError` has changed nothing.
#pragma once

#include "app/session/workspace.hpp"

namespace backtrack::lesson_editing {

/// After the slide on show, or else as the first of a new lesson. It opens the editor.
void add_view(Workspace& workspace);
void use_view(Workspace& workspace);
/// Whether the view on show differs from the slide's, so that saving would leave it out.
bool has_other_view(Workspace& workspace);
void duplicate(Workspace& workspace);
void remove(Workspace& workspace);
void move(Workspace& workspace, bool later);

// Keys that follow each other in one field are one edit, which `continues`.
void set_title(Workspace& workspace, const std::string& title, bool continues);
/// Braces that hold no figure are kept as plain braces. Returns what was wrong with them.
std::string set_words(Workspace& workspace, const SlideWords& typed, bool continues);
/// `until` may be empty.
void set_range(Workspace& workspace, std::string_view until, bool play, bool continues);

/// The words of the slide on show as they would be typed, in lines of at most `columns`.
SlideWords typed_words(const Lecture& lecture, std::size_t columns);
std::string typed_until(const Lecture& lecture);
/// Turns spaces into line ends, so that a cursor in the text stays where it is.
void wrap_lines(std::span<char> text, std::size_t columns);

void save(Workspace& workspace, const std::string& path);

}  // namespace backtrack::lesson_editing
