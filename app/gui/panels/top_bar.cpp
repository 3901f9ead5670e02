// The menus and buttons along the top. As the window narrows they fold into fewer menus.
#include <fmt/format.h>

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

void all_menus(Ui& ui, Workspace& workspace) {
  for (const auto& [label, items] :
       {BarMenu{"File", file_menu},
        {"Examples", examples_menu},
        {"Options", [](Ui& menu, Workspace& w) { option_items(menu, w.focused()); }},
        {"View", view_menu},
        {"Analyse", analyse_menu},
        {"Compare", compare_menu},
        {"Practice", practice_menu}}) {
    if (!ui.submenu(label)) continue;
    items(ui, workspace);
    ImGui::EndMenu();
  }
  command_item(ui, "lessons");
  command_item(ui, "present");
}

void left_side(Ui& ui, Workspace& workspace, Rect& area, bool roomy) {
  const auto take = [&](std::string_view label) {
    return area.take_left(ui.chip_width(label) + 4);
  };
  const auto menu = [&](const BarMenu& it) {
    bar_menu(ui, workspace, take(it.label), it, {.flat = true});
  };
  const auto button = [&](std::string_view command, std::string_view label, bool on) {
    command_chip(ui, take(label), command, label, {.on = on, .flat = true});
  };
  menu({"File", file_menu});
  menu({"Examples", examples_menu});
  button("lessons", "Lessons", workspace.lecture() != nullptr);
  button("export", "Export…", false);
  menu({"View", view_menu});
  if (!roomy) {
    menu({"Analyse", analyse_menu});
    return;
  }
  button("strategies", "Strategies", workspace.page() == Page::strategies);
  button("charts", "Charts", workspace.page() == Page::charts);
  button("estimate", "Estimate", workspace.page() == Page::estimate);
}

void right_side(Ui& ui, Workspace& workspace, Rect& area) {
  const auto take = [&](std::string_view label) {
    area.take_right(7);
    return area.take_right(ui.chip_width(label));
  };
  command_chip(ui, take("Present"), "present", "Present");
  bar_menu(ui, workspace, take("Practice ▾"), {"Practice ▾", practice_menu},
           {.on = workspace.practice() != nullptr,
            .tip = "Predict, drive or break the search, or check your own solver"});
  bar_menu(ui, workspace, take("Compare ▾"), {"Compare ▾", compare_menu},
           {.on = workspace.panes.comparison() != nullptr,
            .tip = "Run this pane beside a copy with one option changed (C)"});
  if (area.w > 80) {
    command_chip(ui, take("+ Pane"), "add-pane", "+ Pane",
                 {.enabled = workspace.panes.size() < Arrangement::max_panes});
  }
  if (area.w > 130 && !workspace.panes.enlarged() && !workspace.panes.comparison())
    command_chip(ui, take("Step together"), "link", "Step together",
                 {.on = workspace.panes.linked});
}

}  // namespace

void top_bar(Ui& ui, Workspace& workspace, Rect area) {
  ui.set_region("top");
  const Theme& theme = ui.theme();
  const float width = area.w;
  const bool folded = width < 860;
  Scene scene = ui.scene();
  scene.box(area).fill(theme.card);
  scene.line(area.at(0, 1), area.at(1, 1), theme.rule);
  area = area.inset(18, 0);
  if (folded || width > 1020)
    scene.label(area.take_left(140), "Backtrack Lab", {18, theme.ink, Font::bold});
  ui.paint(scene);
  if (workspace.mode<Editor>()) return;  // It has the stage until it is done or cancelled.

  if (folded) {
    bar_menu(ui, workspace, area.take_left(80), {"Menu ▾", all_menus}, {});
  } else {
    left_side(ui, workspace, area, width > 1400);
  }
  command_icon(ui, area.take_right(30), "keys", icon::help);
  if (!folded) right_side(ui, workspace, area);
  if (workspace.panes.show_hint && area.w > 100 && workspace.page() == Page::panes) {
    ui.label(area.inset(8, 0),
             area.w > 230   ? "Press Space to play, → to step"
             : area.w > 140 ? "Press Space to play"
                            : "Space plays",
             {14.5F, theme.guess.strong, Font::medium, Align::centre});
  }
}

}  // namespace backtrack
