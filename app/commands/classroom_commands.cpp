// The commands for lessons, presenting and practice.
#include "app/commands/command_groups.hpp"
#include "app/lessons/lesson_editing.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"

namespace backtrack {
namespace {

/// Goes through the lesson, and at either end on to its neighbour in the course.
void click_in_lesson(Workspace& w, bool forwards) {
  Lecture& lecture = *w.lecture();
  const ShippedLesson* neighbour =
      lecture.place().is_editing ? nullptr : neighbour_in_course(lecture.lesson().text, forwards);
  if (forwards && (neighbour == nullptr || lecture.next() != Lecture::Next::nothing))
    return lecture.forward();
  if ((!forwards && lecture.back()) || neighbour == nullptr) return;
  w.begin_lesson(read_lesson(neighbour->text));
  if (forwards) return;
  w.lecture()->show(neighbour->slides - 1);
  w.lecture()->finish_slide();
}

/// What a clicker's two buttons do. The strategy table turns its own pages.
Action click(bool forwards) {
  return [forwards](Workspace& w) {
    if (w.lecture_on_show() != nullptr) {
      click_in_lesson(w, forwards);
    } else if (w.page() != Page::strategies) {
      w.move(forwards ? 1 : -1);
    }
  };
}

Action turn_slide(int count) {
  return [count](Workspace& w) {
    if (w.lecture()) w.lecture()->show(std::max(0, static_cast<int>(w.lecture()->index()) + count));
  };
}

void hand_in(Workspace& w) {
  if (w.practice() == nullptr) refuse("There is nothing to hand in. Start Predict or Drive first.");
  w.screen.dialog = Dialog::hand_in;
}

template <class Kind>
void start_practice(Workspace& w) {
  w.require_no_sheet();
  w.practise<Kind>();
}

void end_practice(Workspace& w) {
  if (w.sheet() != nullptr)
    w.notify(
        "Closed the sheet; this is an example. Ctrl+Z brings back the sheet and your answers.");
  w.watch();
}

void edit_lesson(Workspace& w) {
  Lecture* lecture = w.lecture();
  if (lecture == nullptr || lecture->lesson().text.empty()) return add_slide(w);
  lecture->set_editing(!lecture->place().is_editing);
}

void blank(Workspace& w) {
  w.panes.playback.pause();
  w.screen.blank = true;
}

}  // namespace

void add_slide(Workspace& workspace) {
  workspace.require_no_sheet();
  if (Lecture* lecture = workspace.lecture(); lecture != nullptr && !lecture->lesson().text.empty())
    return lesson_editing::add_view(*lecture);
  workspace.begin_lesson(lesson_editing::lesson_from_view(workspace));
  workspace.lecture()->set_file({});
  workspace.lecture()->set_editing(true);
  workspace.lecture()->show(0);
}

std::vector<Command> practice_commands() {
  const std::string_view group = "Practise";
  return {
      {"predict", group, "Predict each step", "F7", start_practice<Quiz>},
      {"drive", group, "Drive the search yourself", "F8", start_practice<Drive>},
      {"hand-in", {}, "Save your answers, to hand in…", {}, hand_in},
      {"check", group, "Check my solver's trace…", "F9", show_dialog(Dialog::check)},
      {"leave-trace",
       {},
       "Go back to the program's own search (Escape)",
       {},
       &Workspace::leave_trace},
      {"scoreboard", {}, "Your nodes beside each strategy's", {}, show_dialog(Dialog::scoreboard)},
      {"end-practice", {}, "Stop practising", {}, end_practice},
  };
}

std::vector<Command> teaching_commands() {
  const std::string_view group = "Teach";
  return {
      {"lessons", group, "Lessons…", "Ctrl+L", show_dialog(Dialog::lessons)},
      {"first-lesson",
       {},
       "Start the first lesson",
       {},
       [](Workspace& w) { w.begin_lesson(read_lesson(shipped_lessons().front().text)); }},
      {"edit-lesson", {}, "Edit this lesson, or start one", {}, edit_lesson},
      {"present", group, "Present in full screen", "F5", flip(&Screen::presenting)},
      {"present-too", {}, {}, "Shift+F5", flip(&Screen::presenting)},  // Some clickers send it.
      {"blank", group, "Blank the screen", ".", blank},
      {"blank-too", {}, {}, ":", blank},  // What a clicker's full stop types in French.
      {"next", group, "Next step, answer or slide", "PageDown", click(true), true},
      {"previous", group, "Previous step or slide", "PageUp", click(false), true},
      {"next-slide", group, "Next slide", "Shift+PageDown", turn_slide(1)},
      {"previous-slide", group, "Previous slide", "Shift+PageUp", turn_slide(-1)},
      {"end-lesson", group, "Leave the lesson", "Ctrl+Shift+L", &Workspace::end_lesson},
  };
}

}  // namespace backtrack
