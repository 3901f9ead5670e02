#pragma once

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

/// The lesson's slides and the words of the one on show, beside the live panes.
class LessonEditor {
 public:
  /// Takes its room off `area`.
  void draw(Ui& ui, Workspace& workspace, Rect& area);

 private:
  void load(const Lecture& lecture, std::size_t columns);
  void heading(Ui& ui, Workspace& workspace, Rect& area);
  static void slide_list(Ui& ui, Workspace& workspace, Rect area);
  void words(Ui& ui, Workspace& workspace, Rect area);
  void figure_menu(Ui& ui, Workspace& workspace, Rect area);
  void range(Ui& ui, Workspace& workspace, Rect area);
  /// Runs `edit(continues)`, and keeps what it has to say.
  void apply(Workspace& workspace, std::string_view field,
             const std::function<std::string(bool)>& edit);

  // The fields are filled from this slide of this draft, and again when either changes otherwise.
  std::shared_ptr<const Lesson> lesson_;
  std::size_t slide_ = 0;
  std::size_t columns_ = 0;

  std::string title_;
  SlideWords words_;
  std::string until_;
  std::string fault_;
  std::string_view last_edited_;
  std::string SlideWords::*cursor_in_ = &SlideWords::text;  ///< Where a figure goes.
  std::size_t cursor_ = 0;
  bool wants_keyboard_ = false;
};

}  // namespace backtrack
