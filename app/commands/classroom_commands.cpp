// The commands for lessons, presenting and practice.
#include "app/commands/command_groups.hpp"
#include "app/storage/lesson_file.hpp"

namespace backtrack {
namespace {

/// What a clicker's two buttons do. The strategy table turns its own pages.
Action click(bool forwards) {
  return [forwards](Workspace& w) {
    if (w.lecture() && !w.practice()) {
      forwards ? w.lecture()->forward() : w.lecture()->back();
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

void blank(Workspace& w) {
  w.panes.playback.pause();
  w.screen.blank = true;
}

}  // namespace

std::vector<Command> practice_commands() {
  const std::string_view group = "Practise";
  return {
      {"predict", group, "Predict each step", "F7", &Workspace::practise<Quiz>},
      {"drive", group, "Drive the search yourself", "F8", &Workspace::practise<Drive>},
      {"check", group, "Check my solver's trace…", "F9", show_dialog(Dialog::check)},
      {"scoreboard", {}, "Your nodes beside each strategy's", {}, show_dialog(Dialog::scoreboard)},
      {"end-practice", {}, "Stop practising (Escape)", {}, &Workspace::watch},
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
      {"present", group, "Present in full screen", "F5", flip(&Screen::presenting)},
      {"present-too", {}, {}, "Shift+F5", flip(&Screen::presenting)},  // Some clickers send it.
      {"blank", group, "Blank the screen", ".", blank},
      {"blank-too", {}, {}, ":", blank},  // What a clicker's full stop types in French.
      {"next", group, "Next step, answer or slide", "PageDown", click(true), true},
      {"previous", group, "The same, backwards", "PageUp", click(false), true},
      {"next-slide", group, "Next slide", "Shift+PageDown", turn_slide(1)},
      {"previous-slide", group, "Previous slide", "Shift+PageUp", turn_slide(-1)},
      {"end-lesson", group, "Leave the lesson", "Ctrl+Shift+L", &Workspace::end_lesson},
  };
}

}  // namespace backtrack
