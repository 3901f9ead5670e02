// All of the user's work at one moment: what is saved, and what undo goes back to. It shares its
// instances with the panes, so it is cheap to take and to compare, whatever their size.
#pragma once

#include <variant>

#include "app/lessons/lecture.hpp"

namespace backtrack {

struct Snapshot {
  Arrangement shown;
  Activity activity = {};
  std::optional<LessonPlace> place = {};
  OwnFile file = {};

  bool operator==(const Snapshot&) const = default;
  const Arrangement& own_panes() const { return place ? place->own_panes : shown; }
};

/// The kinds of change that can be undone. Steps, toggles and turning slides are not among them.
enum class Change : std::uint8_t {
  none,
  instance,
  added_pane,
  closed_pane,
  workspace,
  activity,
  lesson
};
Change change_between(const Snapshot& before, const Snapshot& now);

/// Whether `now` has all of the user's work in `before`, so that the history need not keep both.
/// Going from one example to another loses no work.
bool supersedes(const Snapshot& now, const Snapshot& before);

}  // namespace backtrack
