// A pane's toggles, generated from its problem's table of options.
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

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

void options_button(const PaneFrame& frame, Rect area) {
  if (!frame.ui.menu("options", area, frame.ui.icon(area, icon::sliders, "All options"))) return;
  option_items(frame.ui, frame.pane);
  ImGui::EndPopup();
}

void option_chips(const PaneFrame& frame, Rect& area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Option* clicked = nullptr;
  Rect row;
  for (int key = 0; const Option* option : pane.toggles().options()) {
    ++key;
    if (!pane.setup().settings.has_effect(*option)) continue;
    const OptionValue& on = pane.toggles().on_value(*option);
    const OptionValue& off = option->values[option->index_of(option->plain)];
    const std::string label = fmt::format("{}  {}", key, on.label);
    // Three presented panes have no second row to spare for a rare option.
    const bool is_cramped = ui.presenting() && frame.session.panes.visible().size() > 2;
    if (ui.chip_width(label) > row.w && is_cramped && !option->featured) break;
    if (ui.chip_width(label) > row.w) row = area.take_top(ui.target(Ui::chip_height + 2));
    ChipLook look{.on = !pane.setup().settings.is_plain(*option),
                  .tip = fmt::format("On: {}\nOff: {}", on.help, off.help)};
    const Settings& settings = pane.setup().settings;
    const Settings flipped =
        pane.toggles().with_value(settings, *option, look.on ? off.name : on.name);
    for (const Option& other : settings.table()) {
      if (&other != option && flipped.is_plain(other) != settings.is_plain(other))
        look.tip += fmt::format("\nIt switches “{}” too.", other.values.back().label);
    }
    if (ui.chip(row.take_left(ui.chip_width(label)).inset(0, 2), label, look)) clicked = option;
    row.take_left(5);
  }
  if (clicked) pane.toggle_option(*clicked);
}

}  // namespace backtrack
