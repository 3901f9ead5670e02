// Chooses the nodes of a run's outline. The path to the current node is always open. Finished
// subtrees open, latest first, while there is room.
#pragma once

#include "core/replay/tree_index.hpp"

namespace backtrack {

Outline outline_of(TreeIndex& index, const Search& search, const Folds& folds,
                   OutlineLimits limits);

}  // namespace backtrack
