// Lessons as TOML. docs/course-material.md describes the format.
#pragma once

#include "app/session/workspace.hpp"

namespace backtrack {

bool is_lesson_text(std::string_view text);
/// Throws `InputError` on any fault, a figure that no pane has included.
Lesson read_lesson(std::string_view text);

/// A lesson that is built into the program.
struct ShippedLesson {
  std::string name;  ///< As typed after "lesson:".
  std::string title;
  std::string about;
  std::size_t slides = 0;
  std::string_view text;
};
/// In teaching order.
const std::vector<ShippedLesson>& shipped_lessons();
/// By name, or by number from 1. Throws `InputError`, listing them, if there is none.
const ShippedLesson& require_lesson(std::string_view name);

/// The shipped lessons that belong to one course, in the order to give them.
struct Course {
  std::string_view title;
  std::vector<const ShippedLesson*> lessons;
};
std::vector<Course> courses();

/// The keys of a slide that say what is on show, but for `at`.
std::string view_entries(const Slide& slide);
/// The oldest version that holds the slide.
int version_for(const Slide& slide);
std::string new_lesson_entries(std::string_view title, int version);
/// As in Markdown, only a blank line breaks a line, or with markup an item of a list. So authors
/// can wrap their source.
std::string reflowed(std::string_view text, bool has_markup = false);

}  // namespace backtrack
