// What `--report` writes, so that a script can read the window.
#pragma once

#include <string>

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

struct FrameStatus {
  bool settled = false;   ///< The last input has had its full effect.
  bool idle = false;      ///< It is settled, and nothing is playing, searching or being saved.
  Seconds longest_frame;  ///< The longest time so far for which a frame was due and not shown.
};

/// The texts and controls of the last frame.
std::string report_json(const Ui& ui, FrameStatus status);

}  // namespace backtrack
