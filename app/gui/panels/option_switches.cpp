// A pane's switches, generated from its problem's table of options.
#include "app/gui/panels/panels.hpp"

namespace backtrack {

void option_items(Ui& ui, Pane& pane) {
  const Settings settings = pane.setup().settings;
  for (const Option& option : settings.table()) {
    if (!pane.is_affected_by(option)) continue;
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
  const auto label_of = [&](const Option* option) {
    return pane.toggles().on_value(*option).label;
  };
  const auto has_switch = [&](const Option* option) {
    return pane.is_affected_by(*option) && (!is_short || pane.toggles().is_essential(*option));
  };
  constexpr float usual_gap = 20;
  float usual_width = -usual_gap;
  for (const Option* option : pane.toggles().options())
    usual_width += has_switch(option) ? ui.switch_width(label_of(option), false) + usual_gap : 0;
  const bool is_tight = usual_width > area.w;

  const Option* flipped = nullptr;
  Rect row;
  for (int key = 0; const Option* option : pane.toggles().options()) {
    ++key;
    if (!has_switch(option)) continue;
    const float width = ui.switch_width(label_of(option), is_tight);
    // A narrow pane on a projector has no second row to spare for a rare option.
    if (width > row.w && is_short && ui.presenting() && !option->featured) break;
    if (width > row.w) row = area.take_top(ui.target(Ui::chip_height));
    std::string tip(pane.toggles().on_value(*option).help);
    if (key <= 6) tip += fmt::format(" (Key {})", key);
    if (ui.toggle(row.take_left(width), label_of(option), !settings.is_plain(*option), tip))
      flipped = option;
    row.take_left(is_tight ? 9 : usual_gap);
  }
  if (flipped) pane.toggle_option(*flipped);
}

}  // namespace backtrack
