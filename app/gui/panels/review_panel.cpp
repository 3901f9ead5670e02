// Under the sentence: the way to a program's bug and its wrong results, or out of a search's cap.
#include "app/gui/panels/panels.hpp"
#include "app/recording/review.hpp"

namespace backtrack {
namespace {

void edit_panel(const PaneFrame& frame, Rect& area, const CodePage& page) {
  Scene scene = frame.ui.scene();
  draw_code(scene, area.take_top(std::min(code_size(scene, page, area.w).y + 4, area.h * 0.3F)),
            page);
  frame.ui.paint(scene);
  area.take_top(4);
}

/// Empty unless the cap on its frontier stops the pane's search.
std::optional<Review> review_of_cap(const Pane& pane) {
  const Setup& setup = pane.setup();
  if (!pane.progress().is_out_of_room || setup.is_altered()) return std::nullopt;
  Review review{"This search runs out of room. Try:", {}};
  const auto offer = [&](std::string_view option, std::string_view value) {
    Settings other = setup.settings;
    other.set(option, value);
    if (other == setup.settings || setup.objection_to(other)) return;
    review.buttons.push_back(
        {std::string(other.value(option).label), std::string(other.value(option).help),
         [=](Session& session) { session.focused().set_option(option, value); }});
  };
  // Breadth first has no best to cut by until its last level, so no bound helps it.
  if (!setup.problem->strongest_bound.empty() && setup.settings.is("search", "best"))
    offer("bound", setup.problem->strongest_bound);
  offer("search", "depth");
  return review;
}

}  // namespace

void review_panel(const PaneFrame& frame, Rect& area) {
  Ui& ui = frame.ui;
  if (const CodePage page = edit_page(frame.pane); !page.rows.empty())
    return edit_panel(frame, area, page);
  const std::optional<Review> review =
      frame.pane.search().traits().is_recorded ? review_of(frame.pane) : review_of_cap(frame.pane);
  if (!review || frame.session.hides_outcome() || ui.presenting() || ui.is_paper()) return;

  const TextStyle style{15, ui.theme().ink, Font::medium};
  const float height = ui.target(Ui::chip_height + 2);
  const auto width_of = [&](const ReviewButton& button) {
    return std::min(ui.chip_width(button.label) + 4, area.w);
  };
  const float summary =
      review->summary.empty() ? 0 : std::min(ui.scene().width(review->summary, style) + 12, area.w);
  float wanted = summary;
  for (const ReviewButton& button : review->buttons) wanted += width_of(button);
  Rect room = area.take_bottom(wanted > area.w ? 2 * height : height);
  area.take_bottom(2);
  Rect row = room.take_top(height);
  ui.label(row.take_left(summary).inset(4, 0), review->summary, style);
  const ReviewButton* pressed = nullptr;
  for (const ReviewButton& button : review->buttons) {
    if (width_of(button) > row.w && room.h < height - 1) break;
    if (width_of(button) > row.w) row = room.take_top(height);
    if (ui.chip(row.take_left(width_of(button)).inset(2, 1), button.label,
                {.tip = button.tip,
                 .tone = button.is_fault ? std::optional(ui.theme().prune) : std::nullopt}))
      pressed = &button;
  }
  if (pressed != nullptr) frame.later(pressed->action);
}

}  // namespace backtrack
