#include "app/gui/icons.hpp"
#include "app/gui/panels.hpp"
#include "app/workspace/commands.hpp"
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

void compare_menu(Ui& ui, Workspace& workspace, Rect area) {
  const ChipLook look{.on = workspace.comparison() != nullptr,
                      .tip = "Run this pane beside a copy with one option changed (C)"};
  if (!ui.menu("compare", area.inset(0, 10), ui.chip(area, "Compare ▾", look))) return;
  const Settings settings = workspace.focused().setup().settings;
  for (const Option& option : settings.table()) {
    if (!settings.has_effect(option)) continue;
    ui.menu_heading(fmt::format("{} against", settings.value(option.name).label));
    for (const OptionValue& value : option.values) {
      if (!settings.is(option.name, value.name) &&
          ui.menu_item(value.label, {}, false, value.help)) {
        workspace.compare(option.name, value.name);
      }
    }
  }
  ImGui::EndPopup();
}

}  // namespace

Rect page_frame(Ui& ui, Rect area, std::string_view command, std::string_view title,
                const Setup& about) {
  ui.set_region(std::string(command));
  ui.card(area);
  area = area.inset(18, 8);
  Rect header = area.take_top(38);
  command_icon(ui, header.take_right(26), command, icon::close);
  Scene scene = ui.scene();
  const TextStyle style{19, ui.theme().ink, Font::bold};
  scene.label(header.take_left(scene.width(title, style) + 14), title, style);
  scene.label(header, fmt::format("{}: {}", about.problem->title, about.title),
              {15, ui.theme().muted});
  ui.paint(scene);
  return area;
}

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

  if (workspace.editor) return;  // It has the stage until it is done or cancelled.

  const Rect file = area.take_left(52);
  if (ui.menu("file", file.inset(0, 10), ui.chip(file, "File", {.flat = true}))) {
    for (const Command& command : commands()) {
      if (command.group == "File") command_item(ui, command.name);
    }
    ImGui::EndPopup();
  }
  const Rect examples = area.take_left(92);
  if (ui.menu("examples", examples.inset(0, 10), ui.chip(examples, "Examples", {.flat = true}))) {
    example_items(ui, workspace.focused());

    ImGui::EndPopup();
  }
  const auto tab = [&](std::string_view command, std::string_view label, Page page) {
    command_chip(ui, area.take_left(ui.chip_width(label) + 6), command, label,
                 {.on = workspace.page() == page, .flat = true});
  };
  tab("strategies", "Strategies", Page::strategies);
  tab("charts", "Charts", Page::charts);
  tab("estimate", "Estimate", Page::estimate);

  command_icon(ui, area.take_right(30), "keys", icon::help);
  command_icon(ui, area.take_right(30), "theme", icon::theme);
  const auto chip = [&](std::string_view command, std::string_view label, const ChipLook& look) {
    area.take_right(8);
    command_chip(ui, area.take_right(ui.chip_width(label)), command, label, look);
  };
  chip("add-pane", "+ Pane", {.enabled = workspace.pane_count() < Workspace::max_panes});
  area.take_right(8);
  compare_menu(ui, workspace, area.take_right(ui.chip_width("Compare ▾")));
  if (!workspace.enlarged() && !workspace.comparison())
    chip("link", "Step together", {.on = workspace.linked});

  if (workspace.show_hint && area.w > 190 && workspace.page() == Page::panes) {
    Scene hint = ui.scene();
    hint.label(area.inset(12, 0),
               area.w > 420 ? "Press Space to play, → to take one step, ? for all keys"
                            : "Space plays, → steps, ? helps",
               {14.5F, theme.guess.strong, Font::medium, Align::centre});
    ui.paint(hint);
  }
}

}  // namespace backtrack
