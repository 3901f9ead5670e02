// What lies over and around the panes: the open dialog, and how the window is being used.
#pragma once

#include "app/files/recognition.hpp"

namespace backtrack {

class Marking;
class Workspace;

enum class Dialog : std::uint8_t {
  none,
  keys,
  glossary,
  go_to,
  bookmark,
  open,
  reopen,
  save,
  which_problem,
  which_instance,
  lessons,
  save_lesson,
  changed_view,
  homework,
  class_list,
  results,
  marks,
  save_marks,
  picture,
  hand_in,
  export_file,
  check,
  scoreboard,
  link,
};

/// Text that the user has opened, while a dialog asks how to read it.
struct Opened {
  std::string text;
  std::vector<Reading> readings;
  std::shared_ptr<const Input> input = {};  ///< The reading that was chosen.
};

struct Screen {
  Dialog dialog = Dialog::none;
  void (*after_dialog)(Workspace&) = nullptr;  ///< The save that `Dialog::changed_view` holds up.
  std::optional<Opened> opened;
  std::string class_list;  ///< The text in the dialog that sets homework.
  /// The homework that is being marked. It stays while the lecturer looks at one student's work.
  std::shared_ptr<const Marking> marking;
  std::string autosave_fault;  ///< Why the user's work is not being kept. It is empty while it is.
  bool presenting = false;     ///< Full screen, large type and no controls.
  bool blank = false;          ///< All black, so that the class looks at the lecturer.
  bool navigating = false;     ///< The keys move between the controls, instead of running commands.
};

}  // namespace backtrack
