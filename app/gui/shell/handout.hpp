#pragma once

#include "app/storage/exporter.hpp"

namespace backtrack {

/// Writes a lesson as one page of HTML, each slide with the picture that the window would show. On
/// a worksheet, a question has lines in place of its answer, and the picture from half way through.
std::unique_ptr<Export> handout_export(Lesson lesson, bool is_worksheet, std::string path);

}  // namespace backtrack
