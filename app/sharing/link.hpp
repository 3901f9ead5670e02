// Links to what the window shows. docs/reference/files.md describes them. They are a saved format,
// and tests/samples/links.txt holds one of each form. A link never names a file.
#pragma once

#include "app/workspace/workspace.hpp"

namespace backtrack {

/// Who will open a link. Only its author gets a lesson's notes and the answers still to come.
enum class Audience : std::uint8_t { students, author };

/// The part of the link after "#", in the simplest form that holds the whole view. Throws
/// `InputError` if it is too long.
std::string link_to(Workspace& workspace, Audience audience = Audience::students);
/// If it throws `InputError`, it has changed nothing.
void open_link(Workspace& workspace, std::string_view fragment);

/// The part after "#", if the text is one whole address that has such a part.
std::optional<std::string_view> fragment_of(std::string_view text);
/// The address of the browser's version, with which links begin. It is empty if that is not known.
std::string link_base(const Workspace& workspace);

}  // namespace backtrack
