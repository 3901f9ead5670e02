// Lessons as TOML. docs/reference/files.md describes the format.
#pragma once

#include "app/lessons/lesson.hpp"

namespace backtrack {

bool is_lesson_text(std::string_view text);
/// Throws `InputError` on any fault, including a figure that no pane has.
Lesson read_lesson(std::string_view text);

/// Writes the keys of a slide that say what is on show, except `at`.
std::string view_entries(const Slide& slide);
/// Whether the words would look different with markup.
bool has_marks(const SlideWords& words);
std::string lesson_version_entry();
std::string new_lesson_entries(std::string_view title);
/// Joins wrapped lines. As in Markdown, only a blank line breaks a line, and with markup so does an
/// item of a list.
std::string reflowed(std::string_view text, bool has_markup = false);

}  // namespace backtrack
