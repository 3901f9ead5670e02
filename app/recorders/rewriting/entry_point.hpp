// Lets a program start at the user's call, and gives a judge's `class Solution` what a judge would.
#pragma once

#include "app/recorders/rewriting/edits.hpp"

namespace backtrack::compiled {

inline constexpr std::string_view entry_point_name = "btl_start";

/// The first file, with a function of that name, which evaluates the call and logs its value. The
/// call may have statements before it, or be empty. Throws `InputError` if it cannot be read.
std::string with_entry_point(const Outline& outline, std::string_view call);

/// Adds the imports and classes that an online judge provides, if the first file is written for
/// one. It returns what must go before that file, and what after it.
std::pair<std::string, std::string> provide_for_judge(const Outline& outline, Edits& edits);

/// The class that Java must load to find that method, as in "course.Main$Inner".
std::string class_to_load(const Outline& outline, const Function& method);

/// What to tell the user about a run without a recursive call.
std::string advice_for(const Outline& outline);

}  // namespace backtrack::compiled
