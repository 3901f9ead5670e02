// A pane's More menu: all that the pane can do and has no button for.
#include "app/commands/commands.hpp"
#include "app/gui/panels/panels.hpp"

namespace backtrack {
namespace {

/// The options that a narrow pane has no switch for.
void unlisted_switches(Ui& ui, Pane& pane) {
  const Option* flipped = nullptr;
  for (int key = 0; const Option* option : pane.toggles().options()) {
    ++key;
    const Settings& settings = pane.setup().settings;
    const bool has_switch = shows_toggles(pane) && pane.toggles().is_essential(*option);
    if (has_switch || !pane.is_affected_by(*option)) continue;
    const OptionValue& value = pane.toggles().on_value(*option);
    if (ui.menu_item(value.label, shows_toggles(pane) ? std::to_string(key) : "",
                     !settings.is_plain(*option), value.help))
      flipped = option;
  }
  if (flipped) pane.toggle_option(*flipped);
}

void board_items(Ui& ui, Pane& pane) {
  const ProblemView& board = pane.board();
  if (!board.offers(pane.search(), 0)) return;
  ui.menu_heading("Board");
  for (int i = 0; i < std::ssize(board.views); ++i) {
    if (!board.offers(pane.search(), i) ||
        !ui.menu_item(board.views[i], command("board-view").key, pane.view.board_view == i))
      continue;
    pane.view.board_view = i;
    pane.view.bring_forward(Part::board);
  }
  for (std::size_t i = 0; i < board.grains.size(); ++i) {
    const auto grain = static_cast<Grain>(i + 1);
    const bool on = pane.view.grain == grain;
    if (!ui.menu_item(board.grains[i], command("grain").key, on,
                      "Step through the parts of a step."))
      continue;
    pane.set_grain(on ? Grain::event : grain);
    pane.view.bring_forward(Part::board);
  }
  if (!board.replay.empty() && ui.menu_item(board.replay, command("replay").key)) ui.post("replay");
  command_item(ui, "heat", pane.view.heat);
}

void tree_items(Ui& ui, PaneView& view) {
  constexpr std::array names{"The tree so far", "The whole search as an icicle", "Nodes by depth",
                             "The solutions so far"};
  ui.menu_heading("Tree");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto mode = static_cast<TreeMode>(i);
    const bool is_next = i == (static_cast<std::size_t>(view.tree_mode) + 1) % names.size();
    if (!ui.menu_item(names.at(i), is_next ? command("tree-mode").key : "",
                      view.shows(Part::tree) && view.tree_mode == mode))
      continue;
    view.tree_mode = mode;
    view.bring_forward(Part::tree);
  }
  if (view.is_zoomed()) command_item(ui, "follow");
}

}  // namespace

void more_items(const PaneFrame& frame) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const Panes& panes = frame.session.panes;
  if (!pane.setup().is_trace()) {
    unlisted_switches(ui, pane);
    if (ui.submenu("All options")) {
      option_items(ui, pane);
      ui.end_submenu();
    }
  }
  board_items(ui, pane);
  tree_items(ui, pane.view);
  ui.menu_heading("This pane");
  if (ui.menu_item("Code", {}, pane.view.shows(Part::code))) ui.post("code");
  if (ui.menu_item(part_titles.back(), {}, frame.wants(Part::shape), command("details").label))
    ui.post("details");
  if (ui.is_phone()) command_item(ui, "edit");
  if (panes.size() == 1) return;
  if (ui.menu_item("Enlarge", command("enlarge").key, panes.enlarged())) ui.post("enlarge");
  command_item(ui, "close-pane");
}

}  // namespace backtrack
