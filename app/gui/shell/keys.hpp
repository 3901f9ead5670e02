#pragma once

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

/// Runs the commands whose keys were pressed, unless a menu or a text field has the keyboard.
void dispatch_keys(Ui& ui, Workspace& workspace);

}  // namespace backtrack
