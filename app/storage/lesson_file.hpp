// Lessons as TOML. docs/teaching.md describes the format.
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

/// Adds what the workspace shows to the end of a lesson file, which is made if need be and is
/// otherwise kept as it was typed. `until` may be empty. Returns the number of the new slide.
std::size_t append_slide(const std::string& path, Workspace& workspace, const SlideWords& words,
                         std::string_view until, bool play);

}  // namespace backtrack
