#include <fmt/format.h>

#include "app/gui/dialogs/forms.hpp"
#include "app/storage/files.hpp"
#include "app/storage/lesson_file.hpp"
#include "app/storage/settings_file.hpp"

namespace backtrack {

void SlideForm::begin(Workspace& workspace, FileBrowser& browser) {
  browser.begin(workspace, file_name_);
  browser.leave_keyboard();
  wants_keyboard_ = true;
}

void SlideForm::draw(Ui& ui, Workspace& workspace, FileBrowser& browser, Rect area) {
  const auto field = [&](Rect row, std::string_view name, std::string& text,
                         std::string_view hint) {
    ui.label(row.take_left(84), name, {15, ui.theme().muted});
    if (ui.text_field(name, row.inset(0, 3), text, hint)) browser.submit();
  };
  if (std::exchange(wants_keyboard_, false)) ui.focus_next_field();
  field(area.take_top(38), "Title", words_.title, "");
  field(area.take_top(38), "Text", words_.text,
        "Figures such as {nodes}, {best} or {2.tried} are filled in from the runs");
  field(area.take_top(38), "Question", words_.question, "Optional");
  field(area.take_top(38), "Answer", words_.answer, "Optional; one more click shows it");
  Rect row = area.take_top(38);
  const Rect toggle = row.take_right(140).inset(6, 0);
  field(row, "Go on to", until_, "Optional: a step, end, or an event such as solution 2");
  if (ui.chip(toggle, "Play by itself",
              {.on = play_, .tip = "One click plays the range, instead of taking one step"}))
    play_ = !play_;
  area.take_top(8);
  browser.draw(ui, workspace, area,
               {"Add", "toml", false, [this](Workspace& w, const std::string& path) {
                  const std::size_t number = append_slide(path, w, words_, until_, play_);
                  remember_file(w.preferences, path);
                  w.notify(fmt::format("Added slide {} to {}", number, path));
                  *this = {};
                  file_name_ = to_text(to_path(path).filename());
                }});
}

}  // namespace backtrack
