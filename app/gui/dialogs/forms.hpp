// The insides of the larger dialogs.
#pragma once

#include "app/export/exporter.hpp"
#include "app/gui/dialogs/file_browser.hpp"
#include "app/gui/pages/handout.hpp"
#include "app/homework/class_list.hpp"
#include "app/homework/common_mistakes.hpp"

namespace backtrack {

/// A finished drive beside each strategy.
void scoreboard(Ui& ui, const Drive& drive, Rect area);

/// Asks what to do with a view that is not the slide's, before the lesson is saved.
void changed_view(Ui& ui, Workspace& workspace, Rect area);

/// The shipped lessons, by course.
void lesson_list(Ui& ui, Workspace& workspace, Rect area);
float lesson_list_height(bool is_phone);
/// The ways to read the text that was just opened, as buttons.
void reading_list(Ui& ui, Workspace& workspace, Rect area);
float reading_list_height(const Ui& ui, const Screen& screen, float width);
/// Every command that has a key. A click runs it, for those who have no keyboard.
void key_list(Ui& ui, Screen& screen, Rect area);

/// The link to the view, as a QR code for the room, and the address that it begins with.
class LinkForm {
 public:
  void begin(Workspace& workspace);
  void draw(Ui& ui, Workspace& workspace, Rect area);

 private:
  void encode(const std::string& link);
  void draw_code(Ui& ui, Rect area) const;

  std::string fragment_;
  std::string refusal_;  ///< Why there is no link, if there is none.
  std::string encoded_;
  std::vector<std::uint8_t> code_;  ///< Empty if no code holds that much.
};

class ExportForm {
 public:
  void begin(Workspace& workspace, FileBrowser& browser);
  void draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area);

 private:
  struct Rows;

  void choose_format(Rows& rows, std::string& name, const Lecture* lecture);
  void choose_subject(Rows& rows);
  void choose_steps(Rows& rows);
  void start(Workspace& workspace, const std::string& path) const;

  ExportFormat format_ = ExportFormat::svg;
  Subject subject_ = Subject::both;
  HandoutKind handout_ = HandoutKind::with_answers;
  bool worksheet_ = false;
  bool whole_ = false;
  std::string from_;
  std::string to_;
  std::string step_;
};

/// Sheets for the focused pane's problem and options.
class HomeworkForm {
 public:
  void draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area);

 private:
  void read_names(const std::string& text);
  void draw_fields(Ui& ui, const Problem& problem, FileBrowser& browser, Rect area);
  void draw_names(Ui& ui, Workspace& workspace, Rect area);
  void start(Workspace& workspace, const std::string& path) const;

  std::string count_ = "30";
  std::string spares_ = "0";
  std::string nodes_ = "8-30";
  std::string seed_;
  std::string list_text_;  ///< What `list_` was read from.
  ClassList list_;
  std::string list_fault_;
  std::string parameter_;
  const Problem* problem_ = nullptr;  ///< The problem that `parameter_` was typed for.
};

/// A row for each student, and the class's commonest mistakes.
class MarksForm {
 public:
  void draw(Ui& ui, Workspace& workspace, Rect area);

 private:
  void draw_mistakes(Ui& ui, Workspace& workspace, Rect area) const;

  std::shared_ptr<const Marking> marking_;  ///< What `mistakes_` were counted from.
  std::vector<CommonMistake> mistakes_;
};

}  // namespace backtrack
