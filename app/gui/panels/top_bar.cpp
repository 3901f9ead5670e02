// The menus and buttons along the top. In a narrow window they fold into one menu.

#include "app/commands/commands.hpp"
#include "app/files/loading.hpp"
#include "app/gui/panels/panels.hpp"
#include "core/catalog/catalog.hpp"

namespace backtrack {
namespace {

void items_of(Ui& ui, Pane& pane, const Problem& problem) {
  for (const Example& example : examples_of(problem)) {
    const bool current = pane.setup().problem == &problem && pane.setup().title == example.title;
    if (!ui.menu_item(example.title, {}, current, example.about)) continue;
    pane.choose(example_setup(problem.name, example.name));
  }
}

void compare_menu(Ui& ui, Workspace& workspace) {
  const Settings settings = workspace.focused().setup().settings;
  for (const Option& option : settings.table()) {
    if (!workspace.focused().is_affected_by(option)) continue;
    ui.menu_heading(fmt::format("{} against", settings.value(option.name).label));
    for (const OptionValue& value : option.values) {
      if (!settings.is(option.name, value.name) &&
          ui.menu_item(value.label, {}, false, value.help)) {
        attempt(workspace, [&](Workspace& w) { w.compare(option.name, value.name); });
      }
    }
  }
}

void examples_menu(Ui& ui, Workspace& workspace) { example_items(ui, workspace.focused()); }

void file_menu(Ui& ui, Workspace& /*workspace*/) {
  for (const Command& command : commands()) {
    if (command.group == "File") command_item(ui, command.name);
    if (command.name == "copy") command_item(ui, "copy-program");
  }
}

void view_menu(Ui& ui, Workspace& workspace) {
  Preferences& preferences = workspace.preferences;
  ui.menu_heading("Show in this pane");
  for (std::size_t part = 0; part < part_names.size(); ++part) {
    const Command& toggle = command(fmt::format("part-{}", part + 1));
    if (ui.menu_item(part_titles.at(part), toggle.key,
                     workspace.focused().view.shows(static_cast<Part>(part))))
      ui.post(toggle.name);
  }
  command_item(ui, "spoilers", workspace.no_spoilers);
  ui.menu_heading("Panes");
  command_item(ui, "front");
  command_item(ui, "add-pane");
  command_item(ui, "link", workspace.panes.linked);
  ui.menu_heading("Look");
  constexpr std::array themes{"Light", "Dark", "High contrast"};
  for (std::size_t i = 0; i < themes.size(); ++i) {
    if (ui.menu_item(themes.at(i), "T", preferences.theme == static_cast<ThemeKind>(i)))
      preferences.theme = static_cast<ThemeKind>(i);
  }
  command_item(ui, "reduced-motion", preferences.reduced_motion);
  ui.menu_heading(fmt::format("Size: {:.0f}%", preferences.zoom * 100));
  for (const std::string_view name : {"zoom-in", "zoom-out", "zoom-reset"}) command_item(ui, name);
}

void analyse_menu(Ui& ui, Workspace& workspace) {
  if (ui.submenu("Compare")) {
    compare_menu(ui, workspace);
    ui.end_submenu();
  }
  command_item(ui, "traversals");
  command_item(ui, "pin", workspace.focused().baseline.pinned.has_value());
  command_item(ui, "gallery", workspace.focused().view.tree_mode == TreeMode::solutions);
  for (const Page page : {Page::ladder, Page::strategies, Page::charts, Page::estimate})
    command_item(ui, page_names.at(static_cast<std::size_t>(page)), workspace.page() == page);
}

void learn_menu(Ui& ui, Workspace& workspace) {
  for (const std::string_view name : {"lessons", "edit-lesson", "why", "glossary"})
    command_item(ui, name);
  ui.menu_heading("Practise");
  for (const std::string_view name : {"predict", "drive", "hand-in", "my-code", "check"})
    command_item(ui, name);
  if (workspace.sheet() != nullptr) return;  // A broken search runs beside the correct one.
  const Setup own = workspace.focused().setup();
  if (!own.problem->mistakes.empty()) ui.menu_heading("Break this search on purpose");
  for (const Mistake& mistake : own.problem->mistakes) {
    const bool on = own.mistake == &mistake;
    if (!ui.menu_item(mistake.label, {}, on, mistake.help)) continue;
    on ? workspace.focused().load(own.unaltered())
       : workspace.begin_lesson(lesson_on(mistake, own));
  }
  ui.menu_heading("Examples that go wrong");
  for (const Problem& problem : problems()) {
    for (const Mistake& mistake : problem.mistakes) {
      if (ui.menu_item(fmt::format("{}: {}", problem.title, mistake.label), {}, false,
                       mistake.help))
        workspace.begin_lesson(lesson_on(
            mistake, example_setup(problem.name, mistake.example, mistake.example_options)));
    }
  }
}

struct BarMenu {
  std::string_view label;
  void (*items)(Ui&, Workspace&);
};

void help_menu(Ui& ui, Workspace& /*workspace*/) {
  command_item(ui, "glossary");
  command_item(ui, "keys");
}

void bar_menu(Ui& ui, Workspace& workspace, Rect area, const BarMenu& menu, const ChipLook& look) {
  if (!ui.menu_chip(area, menu.label, look)) return;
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
  for (const auto& [label, items] :
       {std::pair("Skip to", &skip_items), std::pair("Speed", &speed_items)}) {
    if (!ui.submenu(label)) continue;
    items(ui, workspace);
    ui.end_submenu();
  }
  command_item(ui, "present");
  help_menu(ui, workspace);
}

void first_lesson_button(Ui& ui, Rect area) {
  for (const std::string_view label : {"New here? Start lesson 1 ▸", "Lesson 1 ▸"}) {
    if (area.w < ui.chip_width(label)) continue;
    return command_chip(ui, area.take_right(ui.chip_width(label)), "first-lesson", label,
                        {.on = true});
  }
}

}  // namespace

void example_items(Ui& ui, Pane& pane) {
  const Problem& own = *pane.setup().problem;
  ui.menu_heading(own.title);
  items_of(ui, pane, own);
  ui.menu_heading("Other problems");
  for (const Problem& problem : offered_problems()) {
    if (&problem == &own || !ui.submenu(problem.title)) continue;
    items_of(ui, pane, problem);
    ui.end_submenu();
  }
}

void top_bar(Ui& ui, Workspace& workspace, Rect area) {
  ui.set_region("top");
  const Theme& theme = ui.theme();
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

  if (folds_menus(ui)) {
    bar_menu(ui, workspace, area.take_left(80), {"Menu ▾", all_menus}, {});
  } else {
    const ChipLook flat{.flat = true};
    const auto width = [&](std::string_view label) { return ui.chip_width(label, flat) + 12; };
    for (const BarMenu& menu : bar_menus)
      bar_menu(ui, workspace, area.take_left(width(menu.label)), menu, flat);
    bar_menu(ui, workspace, area.take_right(width("Help")), {"Help", help_menu}, flat);
    command_chip(ui, area.take_right(width("Present")), "present", "Present", flat);
  }
  if (workspace.lecture() == nullptr && workspace.mode<Watching>() != nullptr)
    first_lesson_button(ui, area.inset(8, 0));
}

}  // namespace backtrack
