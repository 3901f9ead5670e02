// The items of the menus in the top bar.
#pragma once

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

void file_menu(Ui& ui, Workspace& workspace);
void examples_menu(Ui& ui, Workspace& workspace);
void view_menu(Ui& ui, Workspace& workspace);
void analyse_menu(Ui& ui, Workspace& workspace);
void learn_menu(Ui& ui, Workspace& workspace);

/// Every problem's examples, which load into `pane`.
void example_items(Ui& ui, Pane& pane);

}  // namespace backtrack
