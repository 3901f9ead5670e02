// Lets a data file take the place of earlier data in a model's text.
#pragma once

#include <string>
#include <string_view>

namespace backtrack::csp {

/// The model without each item such as `n = 8;` whose name `data` gives a value too, and without
/// the comment lines above that item. All else stays. Throws `InputError`.
std::string without_values_of(std::string_view data, std::string_view model);

}  // namespace backtrack::csp
