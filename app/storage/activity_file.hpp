// The part of a workspace file that holds an open edit, Predict's score or a drive.
#pragma once

#include "app/session/snapshot.hpp"

namespace backtrack {

class Fields;

/// Throws `InputError` if it does not fit the focused pane.
Activity read_activity(const Fields& file, const Setup& focused);
/// Empty if nothing is under way.
std::string activity_entries(const Activity& activity);

}  // namespace backtrack
