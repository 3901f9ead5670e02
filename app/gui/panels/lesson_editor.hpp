// The panel for editing a lesson: its slides, and the words of the one on show.
#pragma once

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

class LessonEditor {
 public:
  /// Takes its room off `area`.
  void draw(Ui& ui, Workspace& workspace, Rect& area);

 private:
  void load(const Lecture& lecture, std::size_t columns);
  void heading(Ui& ui, Workspace& workspace, Rect& area);
  static void slide_list(Ui& ui, Workspace& workspace, Rect area);
  void words(Ui& ui, Workspace& workspace, Rect area);
  /// Chooses between panes, words alone and a picture. It takes its room off the right of `area`.
  static void content_menu(Ui& ui, Workspace& workspace, Rect& area);
  void figure_menu(Ui& ui, Workspace& workspace, Rect area);
  void range(Ui& ui, Workspace& workspace, Rect area);
  /// Runs `edit(continues)`, and shows the fault that it returns or throws.
  void apply(Workspace& workspace, std::string_view field,
             const std::function<std::string(bool)>& edit);

  // The fields were filled from this slide of this draft. They are filled again if either changes
  // from outside.
  std::shared_ptr<const Lesson> lesson_;
  std::size_t slide_ = 0;
  std::size_t columns_ = 0;

  std::string title_;
  SlideWords words_;
  std::string until_;
  std::string fault_;
  std::string_view last_edited_;
  /// The field into which a figure is inserted.
  std::string SlideWords::*cursor_in_ = &SlideWords::text;
  std::size_t cursor_ = 0;
  bool wants_keyboard_ = false;
};

}  // namespace backtrack
