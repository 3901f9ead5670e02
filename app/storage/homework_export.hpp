#pragma once

#include "app/classroom/homework.hpp"
#include "app/storage/exporter.hpp"

namespace backtrack {

/// Draws the instances, and writes their sheets, workspaces and key to a folder or a .zip. It
/// writes nothing if a sheet is missing, or if the folder has other files of those names.
std::unique_ptr<Export> homework_export(HomeworkOrder order, std::string path);

}  // namespace backtrack
