// C and C++ cannot look into their own structs, and C does not know its own types. This writes the
// code that does so for them.
#pragma once

#include "app/recorders/rewriting/edits.hpp"

namespace backtrack::compiled {

/// Gives each class of a C++ program the method that puts its fields.
void add_field_methods(const Outline& outline, Edits& edits);

/// The call that puts a variable of C. `name` is how the function gets at it.
std::string put_in_c(const Outline& outline, const Variable& variable, const std::string& name,
                     const Function& function);
/// For the top of each file of a C program.
std::string declarations_of_struct_readers(const Outline& outline);
/// For the end of its first file.
std::string struct_readers(const Outline& outline);

}  // namespace backtrack::compiled
