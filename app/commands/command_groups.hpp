// Each group of commands has a file of its own. This is what those files share.
#pragma once

#include <vector>

#include "app/commands/commands.hpp"
#include "app/workspace/screen.hpp"

namespace backtrack {

using Action = std::function<void(Workspace&)>;

inline Action show_dialog(Dialog dialog) {
  return [dialog](Workspace& w) { w.screen.dialog = dialog; };
}

inline Action flip(bool Screen::*flag) {
  return [flag](Workspace& w) { w.screen.*flag = !(w.screen.*flag); };
}
inline Action flip(bool Panes::*flag) {
  return [flag](Workspace& w) { w.panes.*flag = !(w.panes.*flag); };
}

template <class Enum>
void cycle(Enum& value, std::size_t count) {
  value = static_cast<Enum>((static_cast<std::size_t>(value) + 1) % count);
}

std::vector<Command> view_commands();
std::vector<Command> analysis_commands();
std::vector<Command> why_commands();
std::vector<Command> code_commands();
std::vector<Command> teaching_commands();
std::vector<Command> practice_commands();

/// Adds the view on show to the lesson, or else starts a lesson with it.
void add_slide(Workspace& workspace);

}  // namespace backtrack
