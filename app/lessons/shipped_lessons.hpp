// The built-in lessons, and the courses that they make up.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

/// A lesson that is built into the program.
struct ShippedLesson {
  std::string name;  ///< As typed after "lesson:".
  std::string title;
  std::string about;
  std::size_t slides = 0;
  std::string_view text;
};
/// All of them, in teaching order.
const std::vector<ShippedLesson>& shipped_lessons();
/// Finds one by its name, or by its number from 1. Throws `InputError`, listing them, if there is
/// none.
const ShippedLesson& require_lesson(std::string_view name);

/// The shipped lessons that belong to one course, in the order to give them.
struct Course {
  std::string_view title;
  std::vector<const ShippedLesson*> lessons;
};
std::vector<Course> courses();
/// The lesson that comes after, or else before, the one with this text in its course. Null if there
/// is none.
const ShippedLesson* neighbour_in_course(std::string_view text, bool is_later);

}  // namespace backtrack
