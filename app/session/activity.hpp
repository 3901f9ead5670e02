// What is under way in the focused pane, and how files store it.
#pragma once

#include "app/practice/quiz.hpp"

namespace backtrack {

class Fields;

/// An edit whose changes are not in the pane yet.
struct OpenEdit {
  const Problem* problem;
  std::shared_ptr<const InstanceText> text;
  int fresh_starts = 0;  ///< See `Editor::fresh_starts`.
  bool operator==(const OpenEdit&) const = default;
};

/// It is nothing, an edit, the score of Predict or the clicks of Drive.
using Activity = std::variant<std::monostate, OpenEdit, Score, Route>;

/// Throws `InputError` if it does not fit the focused pane.
Activity read_activity(const Fields& file, const Setup& focused);
/// Empty if nothing is under way.
std::string activity_entries(const Activity& activity);

// Results and slides hold answers and clicks too. The readers throw `InputError`.
Answers read_predictions(std::string_view text);
std::string predictions_text(const Score& score);
Route read_route(std::string_view text, const Setup& setup);
std::string route_text(const Route& route);

}  // namespace backtrack
