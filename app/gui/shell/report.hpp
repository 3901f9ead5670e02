#pragma once

#include <string>

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

/// Writes the texts and controls of the last frame as JSON, so that a script can read the window.
/// `settled`: the last input has had its full effect. `idle`: and nothing is playing or searching.
void write_report(const std::string& path, const Ui& ui, bool settled, bool idle);

}  // namespace backtrack
