// Which parts of a pane the user wants to see. A part that is wanted may still find no room.
#pragma once

#include "app/workspace/workspace.hpp"

namespace backtrack {

/// The switches, board, sentence, tree and count are wanted until they are hidden. The code, call
/// stack, log and details are wanted only once they are asked for.
bool is_wanted(const Workspace& workspace, const Pane& pane, Part part);
void set_wanted(const Workspace& workspace, Pane& pane, Part part, bool wanted);

}  // namespace backtrack
