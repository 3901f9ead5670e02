// The one table that keys, buttons and menus all call.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "app/workspace/workspace.hpp"

namespace backtrack {

struct Command {
  std::string_view name;
  std::string_view group;  ///< Its heading in the list of keys.
  std::string_view label;
  std::string_view key;  ///< Such as "Shift+S"; may be empty.
  std::function<void(Workspace&)> action;
  bool repeats = false;  ///< Whether it repeats while its key is held.
};

std::span<const Command> commands();
const Command& command(std::string_view name);

/// Runs `action`. If that throws an `InputError`, the user gets it as a notice.
void attempt(Workspace& workspace, const std::function<void(Workspace&)>& action);
inline void execute(Workspace& workspace, std::string_view name) {
  attempt(workspace, command(name).action);
}

}  // namespace backtrack
