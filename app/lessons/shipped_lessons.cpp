#include "app/lessons/shipped_lessons.hpp"

#include "app/files/disk.hpp"
#include "app/files/toml.hpp"
#include "app/lessons/lesson_file.hpp"
#include "assets/assets.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack {

const std::vector<ShippedLesson>& shipped_lessons() {
  static const std::vector<ShippedLesson> lessons = [] {
    std::vector<ShippedLesson> found;
    for (const assets::File& file : assets::files()) {  // "lessons/01-NAME.toml", in order.
      if (!file.name.starts_with("lessons/")) continue;
      const toml::table table = parse_toml(file.bytes);
      const Fields fields(table);
      found.push_back({to_text(to_path(file.name).stem()).substr(3), fields.text("title"),
                       reflowed(fields.text("about")), fields.list("slide").size(), file.bytes});
    }
    return found;
  }();
  return lessons;
}

const ShippedLesson& require_lesson(std::string_view name) {
  std::vector<std::string> names;
  for (const ShippedLesson& lesson : shipped_lessons()) {
    names.push_back(lesson.name);
    if (name == lesson.name || name == std::to_string(names.size())) return lesson;
  }
  refuse("there is no lesson called {}; choose {}", in_quotes(name), listed(names, "or", 40));
}

std::vector<Course> courses() {
  const auto course = [](std::string_view title, std::string_view names) {
    Course made{title, {}};
    for (const std::string_view name : split_words(names))
      made.lessons.push_back(&require_lesson(name));
    return made;
  };
  return {
      course("Programming",
             "choose-explore-unchoose sudoku recursion debugging-recursion mistakes tree-size"),
      course("Algorithms",
             "order symmetry branch-and-bound best-first salesman dancing-links estimating"),
      course("Artificial intelligence",
             "forced-moves forward-checking arc-consistency backjumping sat ida-star game-trees")};
}

const ShippedLesson* neighbour_in_course(std::string_view text, bool is_later) {
  for (const Course& course : courses()) {
    for (std::size_t i = 1; i < course.lessons.size(); ++i) {
      const ShippedLesson* earlier = course.lessons[i - 1];
      const ShippedLesson* later = course.lessons[i];
      if ((is_later ? earlier : later)->text == text) return is_later ? later : earlier;
    }
  }
  return nullptr;
}

}  // namespace backtrack
