// Marks what a class has handed in, by replaying it.
#pragma once

#include "app/runs/setup.hpp"

namespace backtrack {

/// A short code for this instance with these options. Homework keys that lecturers have kept hold
/// such codes, so they must not change.
std::string run_code(const Setup& setup);

struct MarkSheet {
  std::string csv;
  Step faults = 0;  ///< The files that could not be replayed. Each has a row that says why.
};

/// Replays a file, or all that are in a folder or below it.
MarkSheet mark_results(const std::string& path);
/// Throws `InputError` if marks written to `output` would replace a homework key, or a file among
/// the `results` other than earlier marks.
void protect_from_marks(const std::string& output, const std::string& results);

}  // namespace backtrack
