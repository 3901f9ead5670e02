// The code of a pane, under the choice of its language.
#include "app/gui/panels/panels.hpp"
#include "app/recording/review.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void language_chips(const PaneFrame& frame, Rect row) {
  Ui& ui = frame.ui;
  Language& chosen = frame.language;
  const Language shown = frame.pane.commentary().listing(chosen).listing.language;
  command_chip(ui, row.take_right(ui.chip_width("Copy", {.flat = true})), "copy-program", "Copy",
               {.flat = true});
  for (std::size_t i = 0; i < language_titles.size(); ++i) {
    const auto language = static_cast<Language>(i);
    const std::string& why_missing = frame.pane.commentary().listing(language).why_missing;
    const std::string_view label = language_titles.at(i);
    if (ui.chip(row.take_left(ui.chip_width(label, {.flat = true})), label,
                {.on = language == shown,
                 .enabled = why_missing.empty(),
                 .tip = why_missing.empty() ? command_tip("language") : capitalised(why_missing),
                 .flat = true}))
      chosen = language;
  }
}

void by_line_chip(const PaneFrame& frame, Rect row) {
  Ui& ui = frame.ui;
  const bool is_on = frame.pane.view.grain != Grain::event;
  command_chip(ui, row.take_left(ui.chip_width("Step by line")), "grain", "Step by line",
               {.on = is_on});
  Scene scene = ui.scene();
  scene.inscribe(row.inset(8, 0), "or click a line", {least_text, ui.theme().muted});
  ui.paint(scene);
}

/// The wheel or a finger scrolls the code, until the next step.
void scrolling_code(const PaneFrame& frame, std::string_view name, Rect place, const CodePage& page,
                    CodeScroll& scrolled) {
  Ui& ui = frame.ui;
  Scene scene = ui.scene();
  if (scrolled && scrolled->first != frame.pane.step()) scrolled.reset();
  const auto [first, is_whole] =
      draw_code(scene, place, page,
                scrolled ? std::optional(static_cast<int>(scrolled->second)) : std::nullopt);
  ui.animate(name, scene,
             {frame.pane.step(),
              frame.moment().variant + page.rows.size() + 1000 * static_cast<std::size_t>(first)},
             place.inset(-10, 0));

  const Touch touch = ui.touch(name, place);
  const Hotspot* spot = ui.hovered_spot(scene, touch);
  if (spot != nullptr && touch.clicked && spot->action == Hotspot::Action::open)
    frame.later(
        [line = static_cast<int>(spot->target)](Session& session) { go_to_line(session, line); });
  if (is_whole && touch.notches != 0) frame.session.move(-touch.notches);
  if (is_whole || (touch.wheel == 0 && touch.drag.y == 0)) return;
  const float from =
      scrolled && std::abs(scrolled->second - real(first)) < 1 ? scrolled->second : real(first);
  scrolled = {frame.pane.step(), from - 3 * touch.wheel - touch.drag.y / list_row_height};
  ui.request_frame();
}

/// A program's call has room of its own, so that no length of program can push it out of sight.
void call_panel(const PaneFrame& frame, Rect& area) {
  const CodePage page = call_page(frame.pane.search());
  if (page.rows.empty()) return;
  const auto heading = [&](std::string_view text) {
    frame.ui.label(area.take_top(22).inset(6, 0), text,
                   {least_text, frame.ui.theme().muted, Font::bold});
  };
  heading("THE CALL");
  const float wanted = code_size(frame.ui.scene(), page, area.w).y;
  scrolling_code(frame, "call", area.take_top(std::min(wanted, area.h / 2)), page,
                 frame.pane.commentary().call_scroll);
  heading("THE PROGRAM");
}

}  // namespace

CodePage code_page(const PaneFrame& frame) {
  Pane& pane = frame.pane;
  CodePage page =
      pane.search().traits().is_recorded
          ? source_page(pane.search(), pane.playhead().detail(), !frame.session.hides_outcome())
          : page_of(pane.commentary().listing(frame.language).listing, pane.search().event(),
                    pane.why().explanation());
  if (frame.ui.presenting() && !frame.ui.is_phone()) page.scale = 1.3F;
  return page;
}

void code_panel(const PaneFrame& frame, Rect& area, const CodePage& page, float kept_free) {
  Ui& ui = frame.ui;
  if (!page.is_numbered && !ui.presenting() && area.h > 200)
    language_chips(frame, area.take_top(ui.target(27)));
  if (!ui.presenting() && area.h > 200 && std::ranges::any_of(page.rows, &CodeRow::statement_line))
    by_line_chip(frame, area.take_top(ui.target(26) + 4).inset(0, 2));
  call_panel(frame, area);
  const float wanted = code_size(ui.scene(), page, area.w).y;
  const Rect place = area.take_top(std::min(wanted, std::max(area.h - kept_free, area.h * 0.6F)));
  scrolling_code(frame, "code", place, page, frame.pane.commentary().code_scroll);
}

}  // namespace backtrack
