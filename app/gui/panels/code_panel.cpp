// The code of a pane, under the choice of its language.
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void language_chips(const PaneFrame& frame, Rect row) {
  Ui& ui = frame.ui;
  Language& chosen = frame.workspace.preferences.language;
  const Language shown = frame.pane.listing(chosen).listing.language;
  command_icon(ui, row.take_right(ui.target(26)), "copy-program", icon::copy);
  for (std::size_t i = 0; i < language_titles.size(); ++i) {
    const auto language = static_cast<Language>(i);
    const std::string& lack = frame.pane.listing(language).lack;
    const std::string_view label = language_titles.at(i);
    if (ui.chip(row.take_left(ui.chip_width(label)).inset(1, 1), label,
                {.on = language == shown,
                 .enabled = lack.empty(),
                 .tip = lack.empty() ? command_tip("language") : capitalised(lack),
                 .flat = language != shown}))
      chosen = language;
  }
}

/// The wheel or a finger scrolls it, until the next step.
void scroll(const PaneFrame& frame, const Touch& touch, int first) {
  auto& scrolled = frame.pane.run().code_scroll;
  if (touch.wheel == 0 && touch.drag.y == 0) return;
  const float from =
      scrolled && std::abs(scrolled->second - real(first)) < 1 ? scrolled->second : real(first);
  scrolled = {frame.pane.step(), from - 3 * touch.wheel - touch.drag.y / list_row_height};
  frame.ui.request_frame();
}

}  // namespace

CodePage code_page(const PaneFrame& frame) {
  Pane& pane = frame.pane;
  if (const auto* replay = pane.search().rules_as<program::Replay>())
    return page_of(*replay, !frame.workspace.hides_outcome());
  return page_of(pane.listing(frame.workspace.preferences.language).listing, pane.search().event(),
                 pane.explanation());
}

void code_panel(const PaneFrame& frame, Rect& area, const CodePage& page, float kept_free) {
  Ui& ui = frame.ui;
  Scene scene = ui.scene();
  if (!page.is_numbered && !ui.presenting() && area.h > 200)
    language_chips(frame, area.take_top(ui.target(27)));
  const float wanted = code_size(scene, page, area.w).y;
  const Rect place = area.take_top(std::min(wanted, std::max(area.h - kept_free, area.h * 0.6F)));
  auto& scrolled = frame.pane.run().code_scroll;
  if (scrolled && scrolled->first != frame.pane.step()) scrolled.reset();
  const auto [first, is_whole] =
      draw_code(scene, place, page,
                scrolled ? std::optional(static_cast<int>(scrolled->second)) : std::nullopt);
  ui.animate("code", scene,
             {frame.pane.step(),
              frame.moment().variant + page.rows.size() + 1000 * static_cast<std::size_t>(first)},
             place.inset(-10, 0));

  const Touch touch = ui.touch("code", place);
  const Hotspot* spot = ui.probe(scene, touch);
  if (spot != nullptr && touch.clicked && spot->action == Hotspot::Action::go_to)
    frame.workspace.panes.go_to(spot->target);
  if (!is_whole) scroll(frame, touch, first);
  if (is_whole && touch.notches != 0) frame.workspace.move(-touch.notches);
}

}  // namespace backtrack
