// Shows whichever dialog the workspace asks for, and keeps what is being typed into it.
#pragma once

#include <string>

#include "app/gui/dialogs/file_browser.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/workspace/history.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

class Dialogs {
 public:
  void draw(Ui& ui, Workspace& workspace);

 private:
  /// A field that has the keyboard. On Enter, `accept` gets its text and the dialog closes.
  void prompt(Ui& ui, Workspace& workspace, Rect area, std::string_view hint,
              void (*accept)(Session&, const std::string&));

  void hand_in(Ui& ui, Workspace& workspace, Rect area);
  void begin(Workspace& workspace);
  void draw_inside(Ui& ui, Workspace& workspace, Rect area);

  std::string typed_;
  bool wants_keyboard_ = false;
  Dialog shown_ = Dialog::none;
  std::vector<EarlierWorkspace> earlier_;
  FileBrowser browser_;
  ExportForm export_form_;
  HomeworkForm homework_form_;
  MarksForm marks_form_;
  std::string student_;
  LinkForm link_form_;
};

}  // namespace backtrack
