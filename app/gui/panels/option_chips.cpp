// A pane's toggles, generated from its problem's table of options.
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {
namespace {

constexpr float gap = 6;
constexpr float menu_width = 30;

struct PlacedChip {
  const Option* option;
  int row;
  float x;
  float width;
};

std::vector<PlacedChip> place_chips(const Ui& ui, const Pane& pane, float width, bool presenting) {
  const Settings& settings = pane.setup().settings;
  std::vector<PlacedChip> chips;
  int row = 0;
  float x = 0;
  for (const Option& option : settings.table()) {
    const bool hides_when_off = !option.featured || presenting;
    if (!settings.has_effect(option) || (hides_when_off && settings.is_plain(option))) continue;
    const float needed =
        std::min(ui.chip_width(pane.featured_value(option).label), width - menu_width);
    if (x + needed > width - (row == 0 ? menu_width : 0)) {
      ++row;
      x = 0;
    }
    chips.push_back({&option, row, x, needed});
    x += needed + gap;
  }
  return chips;
}

}  // namespace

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

int chip_rows_needed(const Ui& ui, const Pane& pane, float pane_width, bool presenting) {
  const std::vector<PlacedChip> chips = place_chips(ui, pane, pane_width - 28, presenting);
  return chips.empty() ? 1 : chips.back().row + 1;
}

void option_chips(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  for (const auto& [option, row, x, width] : place_chips(ui, pane, area.w, frame.ui.presenting())) {
    const Rect place{area.x + x, area.y + real(row) * (Ui::chip_height + 5), width,
                     Ui::chip_height};
    const OptionValue& on = pane.featured_value(*option);
    const OptionValue& off = option->values[option->index_of(option->plain)];
    const ChipLook look{.on = !pane.setup().settings.is_plain(*option),
                        .tip = fmt::format("On: {}\nOff: {}", on.help, off.help)};
    if (place.bottom() <= area.bottom() && ui.chip(place, on.label, look))
      pane.toggle_option(*option);
  }
  if (!frame.ui.presenting())
    options_button(frame, area.take_top(Ui::chip_height).take_right(Ui::chip_height));
}

}  // namespace backtrack
