#include "app/storage/lesson_sharing.hpp"

#include <sstream>

#include "app/storage/lesson_file.hpp"
#include "app/storage/shipped_lessons.hpp"
#include "app/storage/toml.hpp"

namespace backtrack {
namespace {

/// With no answer at all, the slide would show its totals at once.
constexpr std::string_view withheld_answer = "This link does not have the answer.";

}  // namespace

LessonPlace place_for_students(const Lecture& lecture) {
  LessonPlace place = lecture.place();
  place.is_editing = false;
  Lesson lesson = lecture.lesson();
  if (std::ranges::count(shipped_lessons(), lesson.text, &ShippedLesson::text) == 0) {
    toml::table file = parse_toml(lesson.text);
    for (std::size_t index = 0; toml::node & node : *file.get_as<toml::array>("slide")) {
      toml::table& slide = *node.as_table();
      slide.erase("notes");
      if (!lesson.slides[index].words.answer.empty() && !lecture.has_shown_answer(index))
        slide.insert_or_assign("answer", withheld_answer);
      ++index;
    }
    std::ostringstream text;
    text << toml::toml_formatter(file, toml::format_flags::allow_unicode_strings);
    lesson = read_lesson(text.str());
  }
  place.file = {"", std::hash<std::string>{}(lesson.text)};
  place.lesson = std::make_shared<const Lesson>(std::move(lesson));
  return place;
}

}  // namespace backtrack
