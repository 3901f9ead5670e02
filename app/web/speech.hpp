#pragma once

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

/// The window in words, for a screen reader. Each is announced when it changes.
struct Speech {
  std::string title;
  std::string sentence;  ///< The focused pane's, or else the error.
  std::string context;   ///< A slide's words, the question in practice, and what is open.
  std::string notice;
};

Speech speech_of(Workspace& workspace, const Ui& ui);

}  // namespace backtrack
