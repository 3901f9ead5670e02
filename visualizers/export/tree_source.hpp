// The tree as source for other tools, with named styles, to be edited and set in a handout.
#pragma once

#include <string>

#include "visualizers/export/sheet.hpp"

namespace backtrack {

std::string encode_dot(const SheetInput& input);
/// A whole LaTeX document, on a page of the tree's size.
std::string encode_tikz(const SheetInput& input, const Typefaces& fonts);
/// In points.
float tikz_width(const SheetInput& input, const Typefaces& fonts);

}  // namespace backtrack
