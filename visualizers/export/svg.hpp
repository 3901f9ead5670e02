#pragma once

#include <string>

#include "visualizers/export/sheet.hpp"

namespace backtrack {

/// Text stays text, so that it can be searched and edited.
std::string encode_svg(const Sheet& sheet);

}  // namespace backtrack
