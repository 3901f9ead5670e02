#pragma once

#include <string>

#include "app/gui/ui.hpp"

namespace backtrack {

/// Shows whichever dialog the workspace asks for, and keeps what is being typed into it.
class Dialogs {
 public:
  void draw(Ui& ui, Workspace& workspace);

 private:
  void go_to(Ui& ui, Workspace& workspace, Rect area);

  std::string typed_;
  std::string fault_;
};

}  // namespace backtrack
