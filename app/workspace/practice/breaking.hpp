#pragma once

#include "app/workspace/workspace.hpp"

namespace backtrack {

/// Puts the broken search beside the correct one, at their start.
void show_mistake(Workspace& workspace, Setup correct, const Mistake& mistake);
/// The same, on the example that is sure to go wrong.
void show_mistake(Workspace& workspace, const Problem& problem, const Mistake& mistake);

}  // namespace backtrack
