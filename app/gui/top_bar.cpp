#include "app/gui/icons.hpp"
#include "app/gui/panels.hpp"
#include "app/workspace/examples.hpp"
#include "core/problems/catalog.hpp"

namespace backtrack {
namespace {

void items_of(Ui& ui, Pane& pane, const Problem& problem) {
  for (const Example& example : examples_of(problem)) {
    const bool current = pane.setup().problem == &problem && pane.setup().title == example.title;
    if (!ui.menu_item(example.title, {}, current, example.about)) continue;
    pane.load(example_setup(problem.name, example.name));
  }
}

}  // namespace

void example_items(Ui& ui, Pane& pane) {
  const Problem& own = *pane.setup().problem;
  ui.menu_heading(own.title);
  items_of(ui, pane, own);
  ui.menu_heading("Other problems");
  for (const Problem& problem : problems()) {
    if (&problem == &own || !ui.submenu(problem.title)) continue;
    items_of(ui, pane, problem);
    ImGui::EndMenu();
  }
}

void top_bar(Ui& ui, Workspace& workspace, Rect area) {
  ui.set_region("top");
  const Theme& theme = ui.theme();
  Scene scene = ui.scene();
  scene.box(area).fill(theme.card);
  scene.line(area.at(0, 1), area.at(1, 1), theme.rule);
  area = area.inset(18, 0);
  scene.label(area.take_left(146), "Backtrack Lab", {18, theme.ink, Font::bold});
  ui.paint(scene);

  const Rect examples = area.take_left(92);
  if (ui.menu("examples", examples.inset(0, 10), ui.chip(examples, "Examples", {.flat = true}))) {
    example_items(ui, workspace.focused());
    ImGui::EndPopup();
  }

  command_icon(ui, area.take_right(30), "keys", icon::help);
  command_icon(ui, area.take_right(30), "theme", icon::theme);
  const auto chip = [&](std::string_view command, std::string_view label, const ChipLook& look) {
    area.take_right(8);
    command_chip(ui, area.take_right(ui.chip_width(label)), command, label, look);
  };
  chip("add-pane", "+ Pane", {.enabled = workspace.pane_count() < Workspace::max_panes});
  if (!workspace.enlarged()) chip("link", "Step together", {.on = workspace.linked});

  if (workspace.show_hint) {
    Scene hint = ui.scene();
    hint.label(area.inset(12, 0), "Press Space to play, → to take one step, ? for all keys",
               {14.5F, theme.guess.strong, Font::medium, Align::centre});
    ui.paint(hint);
  }
}

}  // namespace backtrack
