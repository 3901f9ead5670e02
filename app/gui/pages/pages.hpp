// The middle of the window: the panes, or one of the pages that take their place.
#pragma once

#include "app/gui/widgets/ui.hpp"
#include "app/workspace/workspace.hpp"

namespace backtrack {

/// The gap between two cards.
inline constexpr float gutter = 8;

/// Whether a page puts its parts one below the other, as on a phone or an upright tablet.
inline bool has_one_column(const Ui& ui) {
  return ui.is_phone() || (ui.screen().w < 900 && ui.screen().h > ui.screen().w);
}

/// Draws the panes, or the page that is open in their place.
void draw_view(Ui& ui, Workspace& workspace, Rect area);

void strategies_page(Ui& ui, Session& session, Strategies& table, Rect area);
void charts_page(Ui& ui, Session& session, Growth& growth, Rect area);
void ladder_page(Ui& ui, Session& session, const Ladder& ladder, bool in_lesson, Rect area);
void estimate_page(Ui& ui, const Session& session, const ProbeLab& lab, Rect area);

/// Draws a page's card, title and close button, and returns the room that is left.
Rect page_frame(Ui& ui, Rect area, std::string_view command, std::string_view title,
                std::string_view about);

}  // namespace backtrack
