// The marks as a CSV file.
#pragma once

#include "app/homework/marking.hpp"

namespace backtrack {

std::string marks_csv(const Marking& marking);
/// Throws `InputError` if marks written to `output` would replace a homework key, or a file among
/// the results other than earlier marks.
void protect_from_marks(const std::string& output, const Marking& marking);

}  // namespace backtrack
