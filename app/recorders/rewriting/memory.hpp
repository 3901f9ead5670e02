// Tells the runtime of C and C++ where arrays and heap blocks lie, so that it can show what a
// pointer points to, and catch an index that is out of range.
#pragma once

#include "app/recorders/rewriting/edits.hpp"
#include "app/recorders/rewriting/visibility.hpp"

namespace backtrack::compiled {

/// Has `malloc`, `new` and their opposites list their blocks.
void watch_allocations(const Outline& outline, const ParsedFile& file, Edits& edits);

/// A statement that lists the variable's memory to the end of the block. It is empty if the
/// function makes no pointer to that.
std::string listing_of(const Visible& visible, const Function& function);
/// A statement that marks a new local array as having no values yet, if it has none.
std::string unsetting_of(const Variable& variable, Language language);

/// Has each subscript of a pointer checked. The compiler checks those of arrays.
void check_subscripts(Tokens tokens, const Visibility& visibility, Language language, Edits& edits);

}  // namespace backtrack::compiled
