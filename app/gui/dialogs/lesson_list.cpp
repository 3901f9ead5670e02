#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/lessons/lesson_file.hpp"
#include "app/lessons/shipped_lessons.hpp"

namespace backtrack {
namespace {

constexpr float course_heading = 30;
constexpr float phone_row = 45;

void lesson_row(Ui& ui, Workspace& workspace, Rect row, const ShippedLesson& lesson) {
  const Theme& theme = ui.theme();
  const Touch touch = ui.touch(lesson.title, row, row.h < 66 ? lesson.about : "");
  if (&lesson == shipped_lessons().data()) ImGui::SetItemDefaultFocus();
  Scene scene = ui.scene();
  if (touch.hovered) scene.box(row, 8).fill(theme.guess.soft);
  row = row.inset(8, 3);
  const TextStyle small{least_text, theme.muted};
  const TextStyle title{16, theme.ink, Font::bold};
  const float title_height = scene.paragraph_height(row.w, lesson.title, title);
  const bool has_about =
      title_height + scene.paragraph_height(row.w, lesson.about, small) + 6 <= row.h;
  row.take_top(has_about ? 0 : (row.h - title_height) / 2);
  row.take_top(scene.paragraph(row, lesson.title, title));
  if (has_about) scene.paragraph(row, lesson.about, small);
  ui.paint(scene);
  if (touch.clicked) workspace.begin_lesson(read_lesson(lesson.text));
}

}  // namespace

float lesson_list_height(bool is_phone) {
  return is_phone
             ? course_heading * real(courses().size()) + phone_row * real(shipped_lessons().size())
             : 400;
}

void lesson_list(Ui& ui, Workspace& workspace, Rect area) {
  const std::vector<Course> all = courses();
  std::size_t longest = 1;
  for (const Course& course : all) longest = std::max(longest, course.lessons.size());
  if (!ui.is_phone())
    ui.label(
        area.take_bottom(26),
        fmt::format(
            "PageDown goes through a lesson, and {} presents it. Edit lesson makes it your own.",
            ui.local_keys().name(command("present").key)),
        {14, ui.theme().muted});
  const float height = ui.is_phone() ? phone_row : (area.h - course_heading) / real(longest);
  for (int column = 0; const Course& course : all) {
    Rect room = ui.is_phone() ? area.take_top(course_heading + height * real(course.lessons.size()))
                              : area.cell(0, column++, 1, static_cast<int>(all.size()));
    ui.label(room.take_top(course_heading).inset(8, 0), course.title,
             {17, ui.theme().guess.strong, Font::bold});
    for (const ShippedLesson* lesson : course.lessons)
      lesson_row(ui, workspace, room.take_top(height), *lesson);
  }
}

}  // namespace backtrack
