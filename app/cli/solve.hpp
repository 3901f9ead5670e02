// Running one entry of a selection, as `solve` and `compare` both do.
#pragma once

#include "app/cli/request.hpp"
#include "core/analysis/solve.hpp"

namespace backtrack {

/// An invalid entry gives an invalid result, and its fault goes to standard error.
Result solve_entry(const Selection& selection, std::size_t entry, const Settings& settings,
                   Step max_steps);

/// The exit status after one more result; bad input outranks a stop.
Exit worse_of(Exit so_far, Status status);

}  // namespace backtrack
