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

/// Empty unless the pane has a run of the user's own program.
std::optional<Review> review_of(const Pane& pane);
/// If the pane has a program with an edit: the old lines, and the new ones. Otherwise it has no
/// rows.
CodePage edit_page(const Pane& pane);
/// The line to mark in the editor while it holds this text, or 0.
int reported_line(const Pane& pane, std::string_view text);
/// Steps by line to where that line next runs.
void go_to_line(Session& session, int line);

}  // namespace backtrack
