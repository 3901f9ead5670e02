// What a student hands in: the run, and every answer. It holds no score, so none can be typed in.
#pragma once

#include "app/session/workspace.hpp"

namespace backtrack {

struct HandIn {
  std::string student;
  Setup setup;
  Activity work;  ///< A `Score`, marked anew, or a `Route`.
};

bool is_result_text(std::string_view text);
/// Throws `InputError` on any fault.
HandIn read_result(std::string_view text);
/// Throws `InputError` unless a practice is under way.
std::string write_result(const Workspace& workspace, std::string_view student);

struct MarkSheet {
  std::string csv;
  Step faults = 0;  ///< The files that could not be replayed. Each has a row that says why.
};

/// Replays a file, or all that are in a folder or below it.
MarkSheet mark_results(const std::string& path);

}  // namespace backtrack
