// What a pane offers about its user's own program: its bug, its wrong results, and the edit that
// mends it.
#pragma once

#include <functional>

#include "app/session/session.hpp"
#include "visualizers/code/code_view.hpp"

namespace backtrack {

struct ReviewButton {
  std::string label;
  std::string tip;
  std::function<void(Session&)> action;  ///< For the focused pane.
  bool is_fault = false;
};

struct Review {
  std::string summary;
  std::vector<ReviewButton> buttons;  ///< The most important first.
};

struct Reminder {
  int line = 0;  ///< The line to mark, or 0.
  std::string words;
};

/// Empty unless the pane has a run of the user's own program.
std::optional<Review> review_of(const Pane& pane);
/// If the pane has a program with an edit: the old lines, and the new ones. Otherwise it has no
/// rows.
CodePage edit_page(const Pane& pane);
/// What the editor shows of the last run, for as long as the text leaves that unmended.
Reminder reminder_of_run(const Pane& pane, const InstanceText& text);
/// Steps by line to where that line next runs.
void go_to_line(Session& session, int line);

}  // namespace backtrack
