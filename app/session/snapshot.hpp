// All of the user's work at one moment: what is saved, and what undo goes back to. It shares its
// instances with the panes, so it is cheap to take and to compare, whatever their size.
#pragma once

#include <variant>

#include "app/classroom/drive.hpp"
#include "app/classroom/lesson.hpp"
#include "app/classroom/quiz.hpp"

namespace backtrack {

/// The file that a workspace was last saved as or opened from.
struct OwnFile {
  std::string path;
  std::size_t hash = 0;  ///< Of its text then.
  bool operator==(const OwnFile&) const = default;
};

struct OpenEdit {
  const Problem* problem;
  std::shared_ptr<const InstanceText> text;
  int fresh_starts = 0;  ///< As the editor counts them.
  bool operator==(const OpenEdit&) const = default;
};

/// What is under way in the focused pane.
using Activity = std::variant<std::monostate, OpenEdit, Score, Route>;

struct LessonPlace {
  std::shared_ptr<const Lesson> lesson;
  Arrangement own_panes;  ///< The user's, which come back afterwards.
  std::size_t slide = 0;
  bool revealed = false;
  bool is_editing = false;
  OwnFile file = {};
  int revision = 0;  ///< It goes up with each edit that is a thing to undo.

  [[nodiscard]] bool has_unsaved_edits() const {
    return !lesson->text.empty() && std::hash<std::string>{}(lesson->text) != file.hash;
  }
  bool operator==(const LessonPlace&) const = default;
};

struct Snapshot {
  Arrangement shown;
  Activity activity = {};
  std::optional<LessonPlace> place = {};
  OwnFile file = {};

  bool operator==(const Snapshot&) const = default;
  [[nodiscard]] const Arrangement& own_panes() const { return place ? place->own_panes : shown; }
};

/// What happened between two moments, if it is a thing to undo. Steps, toggles and slides are not.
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

/// Whether `now` has all that the user put into `before`. Leafing through examples loses nothing.
bool supersedes(const Snapshot& now, const Snapshot& before);

}  // namespace backtrack
