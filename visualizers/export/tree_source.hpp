// Exports the tree as Graphviz or TikZ source with named styles, to be edited for a handout.
#pragma once

#include <string>

#include "visualizers/export/sheet.hpp"

namespace backtrack {

std::string encode_dot(const SheetInput& input);
/// A whole LaTeX document, on a page of the tree's size.
std::string encode_tikz(const SheetInput& input, const Typefaces& fonts);
/// The width of that tree, in points.
float tikz_width(const SheetInput& input, const Typefaces& fonts);

}  // namespace backtrack
