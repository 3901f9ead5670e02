// What the files that make up the table of commands share.
#pragma once

#include <vector>

#include "app/workspace/commands.hpp"

namespace backtrack {

using Action = std::function<void(Workspace&)>;

inline Action show_dialog(Dialog dialog) {
  return [dialog](Workspace& w) { w.dialog = dialog; };
}

inline Action flip(bool Workspace::*flag) {
  return [flag](Workspace& w) { w.*flag = !(w.*flag); };
}

std::vector<Command> teaching_commands();
std::vector<Command> practice_commands();

}  // namespace backtrack
