// The part of a workspace file that holds an open edit, Predict's score or a drive.
#pragma once

#include "app/session/snapshot.hpp"

namespace backtrack {

class Fields;

/// Throws `InputError` if it does not fit the focused pane.
Activity read_activity(const Fields& file, const Setup& focused);
/// Empty if nothing is under way.
std::string activity_entries(const Activity& activity);

// Results and slides hold these too. Reading throws `InputError`.
std::map<Step, Prediction> read_predictions(std::string_view text);
std::string predictions_text(const Score& score);
Route read_route(std::string_view text, const Setup& setup);
std::string route_text(const Route& route);

}  // namespace backtrack
