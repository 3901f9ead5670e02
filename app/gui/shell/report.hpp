#pragma once

#include <string>

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

struct Pace {
  bool settled = false;  ///< The last input has had its full effect.
  bool idle = false;     ///< And nothing is playing, searching or being saved.
  Seconds
      longest_frame;  ///< So far: the longest that the window went without a picture that was due.
};

/// The texts and controls of the last frame, so that a script can read the window.
std::string report_json(const Ui& ui, Pace pace);

}  // namespace backtrack
