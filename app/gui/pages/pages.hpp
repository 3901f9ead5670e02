// What stands in for the panes, in the modes that have a page.
#pragma once

#include "app/gui/widgets/ui.hpp"

namespace backtrack {

void strategies_page(Ui& ui, Workspace& workspace, Strategies& table, Rect area);
void charts_page(Ui& ui, Workspace& workspace, Growth& growth, Rect area);
void ladder_page(Ui& ui, Workspace& workspace, const Ladder& ladder, Rect area);
void estimate_page(Ui& ui, const Workspace& workspace, const ProbeLab& lab, Rect area);

/// Draws a page's card, title and close button, and returns the room that is left.
Rect page_frame(Ui& ui, Rect area, std::string_view command, std::string_view title,
                std::string_view about);

}  // namespace backtrack
