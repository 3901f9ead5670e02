// Finds the files that a class has handed in, however a course's site has packed them.
#pragma once

#include "app/homework/zip.hpp"

namespace backtrack {

using SubmissionSink = std::function<void(const std::string& name, const FileReader& read)>;

bool is_zip_name(std::string_view name);

/// Visits a file under the name `name`. Of a folder or a zip, it visits each file inside, under its
/// path from there. A folder or a zip inside that gives no file is visited itself, with a reader
/// that says why, so that no student goes missing. Throws `InputError` past the limits.
void each_submission(const std::string& path, const std::string& name, const SubmissionSink& take);

}  // namespace backtrack
