// A lesson as a handout. It is drawn by the same code as the window, but needs no display.
#pragma once

#include "app/export/exporter.hpp"
#include "app/lessons/lesson.hpp"

namespace backtrack {

/// Only the copy `with_notes` is for the speaker alone.
enum class HandoutKind : std::uint8_t { with_answers, with_notes, worksheet };

/// Writes a lesson as one page of HTML, each slide with the picture that `draw_view` would show. On
/// a worksheet, a question has blank lines for its answer, and the picture from half way through.
std::unique_ptr<Export> handout_export(Lesson lesson, HandoutKind kind, std::string path);

}  // namespace backtrack
