// Links to what the window shows. docs/formats.md describes them. They are a saved format, and
// tests/samples/links.txt holds one of each form. A link never names a file.
#pragma once

#include "app/workspace/workspace.hpp"

namespace backtrack {

/// Who will open a link. Only its author gets a lesson's notes and the answers still to come.
enum class Audience : std::uint8_t { students, author };

/// What follows "#", in the plainest form that says it all. Throws `InputError` if it is too long.
std::string link_to(Workspace& workspace, Audience audience = Audience::students);
/// What throws an `InputError` has changed nothing.
void open_link(Workspace& workspace, std::string_view fragment);

/// What follows "#", if the text is one whole address with such a part.
std::optional<std::string_view> fragment_of(std::string_view text);
/// Where the browser's version lives, as links begin; empty if that is not known.
std::string link_base(const Workspace& workspace);

}  // namespace backtrack
