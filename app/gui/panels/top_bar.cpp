// The menus and buttons along the top. In a narrow window they fold into one menu.

#include "app/gui/panels/menus.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {
namespace {

struct BarMenu {
  std::string_view label;
  void (*items)(Ui&, Workspace&);
};

void bar_menu(Ui& ui, Workspace& workspace, Rect area, const BarMenu& menu, const ChipLook& look) {
  const Rect anchor = Rect::around(area.centre(), area.w, 30);
  if (!ui.menu(menu.label, anchor, ui.chip(area, menu.label, look))) return;
  menu.items(ui, workspace);
  ImGui::EndPopup();
}

constexpr std::array<BarMenu, 5> bar_menus{{{"File", file_menu},
                                            {"Examples", examples_menu},
                                            {"View", view_menu},
                                            {"Analyse", analyse_menu},
                                            {"Learn", learn_menu}}};

void all_menus(Ui& ui, Workspace& workspace) {
  for (const auto& [label, items] : bar_menus) {
    if (!ui.submenu(label)) continue;
    items(ui, workspace);
    ui.end_submenu();
  }
  if (ui.submenu("Options")) {
    option_items(ui, workspace.focused());
    ui.end_submenu();
  }
  command_item(ui, "present");
}

/// For a newcomer, until the first step.
void hint(Ui& ui, Rect area) {
  const std::string_view lesson = ui.is_phone() ? "Lesson 1 ▸" : "New here? Start lesson 1 ▸";
  if (area.w < ui.chip_width(lesson) + 8) return;
  command_chip(ui, area.take_right(ui.chip_width(lesson)), "first-lesson", lesson, {.on = true});
  if (ui.has_touch()) return;
  Scene scene = ui.scene();
  const TextStyle style{15, ui.theme().muted, Font::regular, Align::right};
  if (scene.inscribe(area.inset(12, 0), "Press Space to play, → to step", style).text.empty())
    scene.inscribe(area.inset(12, 0), "Space plays", style);
  ui.paint(scene);
}

}  // namespace

void top_bar(Ui& ui, Workspace& workspace, Rect area) {
  ui.set_region("top");
  const Theme& theme = ui.theme();
  const bool folded = area.w < 700 || ui.is_phone();
  Scene scene = ui.scene();
  scene.box(area).fill(theme.card);
  scene.line(area.at(0, 1), area.at(1, 1), theme.rule);
  area = area.inset(18, 0);
  scene.label(area.take_left(140), "Backtrack Lab", {18, theme.ink, Font::bold});
  ui.paint(scene);
  if (workspace.mode<Editor>()) {
    if (!ui.is_phone())
      ui.label(area, "The rest waits until the edit is done or cancelled.", {15, theme.muted});
    return;
  }

  if (folded) bar_menu(ui, workspace, area.take_left(80), {"Menu ▾", all_menus}, {});
  for (const BarMenu& menu : folded ? std::span<const BarMenu>() : bar_menus)
    bar_menu(ui, workspace, area.take_left(ui.chip_width(menu.label) + 8), menu, {.flat = true});
  command_icon(ui, area.take_right(ui.target(30)), "keys", icon::help);
  if (!folded)
    command_chip(ui, area.take_right(ui.chip_width("Present") + 12).inset(6, 0), "present",
                 "Present");
  if (workspace.panes.show_hint && workspace.page() == Page::panes) hint(ui, area.inset(4, 0));
}

}  // namespace backtrack
