// Writes homework: a sheet for each student, and the key.
#pragma once

#include "app/export/exporter.hpp"
#include "app/homework/homework.hpp"

namespace backtrack {

/// Draws the instances, and writes what students get to a folder or a .zip. The key goes beside it:
/// "week3" has "week3-key", and "week3.zip" has "week3-key.zip". It writes nothing if a sheet is
/// missing, or if it would replace other sheets or another key.
std::unique_ptr<Export> homework_export(HomeworkOrder order, std::string path);

}  // namespace backtrack
