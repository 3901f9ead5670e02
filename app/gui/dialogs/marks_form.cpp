// The marks of a class. A click on a row opens that student's work, and one on a mistake its slide.
#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/sharing/opening.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr std::string_view no_proof =
    "A program that holds the solver cannot prove who did the work.";

/// "26 marked, 2 missing, 1 handed in twice"
std::string summary_of_marks(const Marking& marking) {
  constexpr std::array<std::string_view, 5> words{"marked", "missing", "handed in twice",
                                                  "not the sheet that was set", "unreadable"};
  std::array<std::set<std::string>, standing_names.size()> students;
  for (const MarkRow& row : marking.rows()) {
    const std::string who = row.standing == Standing::twice
                                ? row.student + row.file->run
                                : std::to_string(&row - marking.rows().data());
    students.at(static_cast<std::size_t>(row.standing)).insert(who);
  }
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!students.at(i).empty())
      parts.push_back(fmt::format("{} {}", students.at(i).size(), words.at(i)));
  }
  return joined(parts, " · ");
}

std::string score_of(const MarkedFile& file) {
  const Score* score = file.score();
  if (score == nullptr) return count_of(file.driven.nodes(), "node");
  return fmt::format("{} of {}", score->right,
                     file.questions.value_or(std::ssize(score->answered)));
}

std::string remark_on(const MarkRow& row) {
  if (row.standing == Standing::missing) return "Missing";
  if (row.standing == Standing::spare) return "Spare, not used";
  if (!row.fault.empty()) return capitalised(row.fault);
  std::vector<std::string> remarks;
  if (row.standing == Standing::twice) remarks.emplace_back("handed in twice");
  const Score* score = row.file->score();
  if (score == nullptr) remarks.emplace_back("a drive");
  if (score != nullptr && score->wrong() > 0)
    remarks.push_back(fmt::format("{} wrong", score->wrong()));
  if (score != nullptr && score->shown() > 0)
    remarks.push_back(fmt::format("{} shown", score->shown()));
  if (!row.file->is_finished) remarks.emplace_back("not finished");
  return capitalised(joined(remarks, ", "));
}

/// Returns whether the row was clicked. A narrow one has its remark on a second line.
bool mark_row(Ui& ui, const MarkRow& row, Rect area, bool is_narrow) {
  const Theme& theme = ui.theme();
  const bool has_work = row.file && row.file->result;
  const std::string name = row.student.empty() && row.file ? row.file->name : row.student;
  const std::string tip =
      !row.file ? "" : row.file->name + (row.fault.empty() ? "" : ": " + row.fault);
  const Touch touch = ui.touch(name.empty() ? "Sheet " + row.sheet : name, area, tip);
  Scene scene = ui.scene();
  if (touch.hovered && has_work) scene.box(area, 6).fill(theme.guess.soft);
  scene.line(area.at(0, 1), area.at(1, 1), theme.rule);
  area = area.inset(6, 0);
  const bool is_amiss = row.standing != Standing::marked && row.standing != Standing::spare;
  const TextStyle remark{least_text, is_amiss ? theme.prune.strong : theme.muted};
  scene.label(area.take_left(38), row.sheet, {least_text, theme.muted});
  // Where the whole remark has no room, its first clause has, and the tip has the rest.
  const Rect room = is_narrow ? area.take_bottom(area.h * 0.45F) : area.take_right(area.w * 0.46F);
  const std::string words = remark_on(row);
  scene.label(
      room,
      scene.width(words, remark) <= room.w ? words : words.substr(0, words.find_first_of(":;")),
      remark);
  if (has_work)
    scene.label(area.take_right(100).inset(is_narrow ? 0 : 10, 0), score_of(*row.file),
                {15, theme.ink, Font::bold, Align::right});
  scene.label(area, name, {15, theme.ink, Font::medium});
  ui.paint(scene);
  return touch.clicked && has_work;
}

void mark_rows(Ui& ui, Workspace& workspace, const Marking& marking, Rect area) {
  const bool is_narrow = area.w < 520;
  const float height = is_narrow ? 48 : ui.target(30);
  const MarkRow* chosen = nullptr;
  ui.scrolling("students", area, {0, height * real(marking.rows().size())}, [&](Rect room) {
    for (const MarkRow& row : marking.rows()) {
      const Rect place = room.take_top(height);
      // The keyboard needs the next row too, so that it can scroll to it.
      if (place.overlaps(area.inset(0, -2 * height)) && mark_row(ui, row, place, is_narrow))
        chosen = &row;
    }
  });
  if (chosen == nullptr) return;
  attempt(workspace,
          [&](Workspace& w) { open_result(w, chosen->file->result.value(), Reader::lecturer); });
}

void marks_buttons(Ui& ui, Workspace& workspace, Rect area) {
  const auto is_pressed = [&](std::string_view label, bool is_main) {
    return ui.chip(area.take_right(ui.chip_width(label) + 8).inset(4, 0), label, {.on = is_main});
  };
  Screen& screen = workspace.screen;
  if (is_pressed("Export as CSV", true)) screen.dialog = Dialog::save_marks;
  if (is_pressed("Add files", false)) screen.dialog = Dialog::results;
  if (!is_pressed("Start again", false)) return;
  screen.marking.reset();
  screen.dialog = Dialog::results;
}

}  // namespace

void MarksForm::draw_mistakes(Ui& ui, Workspace& workspace, Rect area) const {
  const Theme& theme = ui.theme();
  ui.label(area.take_top(28).inset(8, 0), "The commonest mistakes", {17, theme.ink, Font::bold});
  const std::string_view about =
      mistakes_.empty() ? "There are none." : "A click opens a slide to present. It names no one.";
  area.take_top(ui.paragraph(area.inset(8, 0), about, {least_text, theme.muted}) + 4);
  for (std::size_t i = 0; i < mistakes_.size(); ++i) {
    const CommonMistake& mistake = mistakes_[i];
    const TextStyle style{15, theme.ink, Font::medium};
    Scene scene = ui.scene();
    const float height = scene.paragraph_height(area.w - 16, mistake.text, style) + 32;
    if (height > area.h) return;
    Rect row = area.take_top(height).inset(0, 2);
    const Touch touch = ui.touch(mistake.text, row);
    scene.box(row, 8).fill(touch.hovered ? theme.guess.soft : theme.well);
    row = row.inset(8, 4);
    scene.label(row.take_bottom(20),
                fmt::format("{}, {}", count_of(mistake.students, "student"),
                            count_of(mistake.times, "time")),
                {least_text, theme.guess.strong});
    scene.paragraph(row, mistake.text, style);
    ui.paint(scene);
    if (!touch.clicked) continue;
    attempt(workspace, [&](Workspace& w) {
      w.begin_lesson(lesson_on(mistakes_));
      w.lecture()->show(i);
    });
  }
}

void MarksForm::draw(Ui& ui, Workspace& workspace, Rect area) {
  if (!workspace.screen.marking) return;
  if (std::exchange(marking_, workspace.screen.marking) != workspace.screen.marking)
    mistakes_ = common_mistakes(*marking_);
  const Theme& theme = ui.theme();
  area.take_top(ui.paragraph(area, summary_of_marks(*marking_), {16, theme.ink, Font::medium}) + 2);
  const std::string_view next = marking_->key().empty() ? "Drop the key too, to see who is missing."
                                : !marking_->has_files()
                                    ? "Now drop the results."
                                    : "A click on a student opens their first mistake.";
  area.take_top(
      ui.paragraph(area, fmt::format("{} {}", next, no_proof), {least_text, theme.muted}) + 8);

  const bool is_narrow = area.w < 800;
  const Rect buttons = is_narrow ? area.take_top(ui.target(38)) : area.take_bottom(ui.target(38));
  draw_mistakes(ui, workspace,
                is_narrow ? area.take_bottom(std::min(area.h * 0.45F, 400.F))
                          : area.take_right(area.w * 0.32F));
  is_narrow ? area.take_bottom(8) : area.take_right(14);
  mark_rows(ui, workspace, *marking_, area);
  marks_buttons(ui, workspace, buttons);
}

}  // namespace backtrack
