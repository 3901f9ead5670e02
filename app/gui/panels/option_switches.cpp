// A pane's switches, generated from its problem's table of options.
#include "app/gui/panels/panels.hpp"

namespace backtrack {

void option_items(Ui& ui, Pane& pane) {
  const Settings settings = pane.setup().settings;
  for (const Option& option : settings.table()) {
    if (!settings.has_effect(option)) continue;
    ui.menu_heading(option.title);
    for (const OptionValue& value : option.values) {
      if (ui.menu_item(value.label, value.name, settings.is(option.name, value.name), value.help)) {
        pane.set_option(option.name, value.name);
      }
    }
  }
  if (!settings.uses_seed()) return;
  ui.menu_heading(fmt::format("Seed {}", settings.seed()));
  if (ui.menu_item("Next seed", {}, false, "The same seed always gives the same order.")) {
    Settings next = settings;
    next.set_seed(settings.seed() + 1);
    pane.change_settings(next);
  }
}

void option_switches(const PaneFrame& frame, Rect& area, bool is_short) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Settings& settings = pane.setup().settings;
  const Option* flipped = nullptr;
  Rect row;
  for (int key = 0; const Option* option : pane.toggles().options()) {
    ++key;
    if (!settings.has_effect(*option) || (is_short && !pane.toggles().is_essential(*option)))
      continue;
    const OptionValue& value = pane.toggles().on_value(*option);
    const float width = ui.switch_width(value.label);
    if (width > row.w) row = area.take_top(ui.target(Ui::chip_height));
    const std::string tip =
        key <= 6 ? fmt::format("{} (Key {})", value.help, key) : std::string(value.help);
    if (ui.toggle(row.take_left(width), value.label, !settings.is_plain(*option), tip))
      flipped = option;
    row.take_left(area.w > 380 ? 20 : 10);
  }
  if (flipped) pane.toggle_option(*flipped);
}

}  // namespace backtrack
