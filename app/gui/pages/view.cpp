#include "app/commands/commands.hpp"
#include "app/gui/pages/pages.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/workspace/parts.hpp"

namespace backtrack {
namespace {

/// The time that one frame may spend on regenerating trees; the rest waits for the next.
constexpr std::chrono::microseconds replay_budget{600};

/// Pages that cannot shed parts scroll below this size.
Point least_page(const Ui& ui, Page page) {
  if (!has_one_column(ui) && page == Page::ladder) return {660, 400};
  if (!has_one_column(ui) || page == Page::strategies) return {880, 400};
  return {0, page == Page::charts && ui.is_phone() ? 1100.F : 440.F};
}

/// Empty if that many panes would be too small to read.
std::vector<Rect> tile(Rect area, int count) {
  const int rows = count == 4 && area.w < 1400 && area.h > 480 ? 2 : 1;
  if (count > 1 && area.w * real(rows) / real(count) < 280) return {};
  std::vector<Rect> tiles(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) {
    const int columns = count / rows;
    tiles[i] =
        area.inset(-gutter / 2).cell(i / columns, i % columns, rows, columns).inset(gutter / 2);
  }
  return tiles;
}

std::set<Part> wanted_parts(Workspace& workspace, const Pane& pane) {
  std::set<Part> parts;
  for (std::size_t part = 0; part < part_names.size(); ++part) {
    if (is_wanted(workspace, pane, static_cast<Part>(part))) parts.insert(static_cast<Part>(part));
  }
  if (workspace.practice() == nullptr) return parts;
  parts.erase(Part::log);       // It looks ahead.
  parts.insert(Part::caption);  // It holds the feedback.
  return parts;
}

bool is_pressed(const Ui& ui, Rect area) {
  return ui.hover(area).hovered && (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                                    ImGui::IsMouseClicked(ImGuiMouseButton_Right));
}

void draw_panes(Ui& ui, Workspace& workspace, Rect area) {
  const bool editing = workspace.mode<Editor>() != nullptr;
  if (workspace.panes.comparison() && !workspace.lecture() && area.h > 330) {
    comparison_bar(ui, workspace, area.take_top(ui.target(25) + (ui.is_phone() ? 70.F : 29.F)));
    area.take_top(gutter);
  }
  std::vector<std::size_t> shown = workspace.panes.visible();
  std::vector<Rect> tiles = tile(area, static_cast<int>(shown.size()));
  if (tiles.empty() || (ui.is_phone() && tiles.size() > 1)) {
    shown = {workspace.panes.focus()};
    tiles = {area};
  }
  const bool hides_others =
      tiles.size() == 1 && workspace.panes.size() > 1 && workspace.practice() == nullptr;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (!editing && is_pressed(ui, tiles[i])) workspace.panes.set_focus(shown[i]);
  }
  std::function<void(Session&)> asked;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    ui.set_region(fmt::format("pane {}", shown[i] + 1));
    ui.card(tiles[i], tiles.size() > 1 && !ui.is_paper() && shown[i] == workspace.panes.focus());
    if (editing && shown[i] == workspace.panes.focus()) {
      ImGui::EndDisabled();
      editor_panel(ui, workspace, tiles[i]);
      ImGui::BeginDisabled();
      continue;
    }
    Pane& pane = workspace.panes[shown[i]];
    if (ui.is_paper() || !ImGui::IsMouseDown(ImGuiMouseButton_Left))
      pane.playhead().reset_furthest();
    const std::size_t posted = ui.posted();
    const auto later = [&](std::function<void(Session&)> action) {
      workspace.panes.set_focus(shown[i]);
      asked = std::move(action);
    };
    pane_panel(
        {ui, workspace, pane, shown[i], workspace.lecture(), workspace.runner,
         workspace.preferences.language, (ui.is_paper() ? 20 : 1) * replay_budget / tiles.size(),
         wanted_parts(workspace, pane), later, hides_others},
        tiles[i]);
    // A pane's button acts on that pane, also when the keyboard presses it.
    if (ui.posted() > posted) workspace.panes.set_focus(shown[i]);
  }
  if (!asked) return;
  attempt(workspace, asked);
  ui.request_frame();
}

}  // namespace

void draw_view(Ui& ui, Workspace& workspace, Rect area) {
  if (workspace.page() == Page::panes) {
    draw_panes(ui, workspace, area);
    return;
  }
  ui.scrolling(page_names.at(static_cast<std::size_t>(workspace.page())), area,
               least_page(ui, workspace.page()), [&](Rect room) {
                 if (auto* table = workspace.mode<Strategies>())
                   strategies_page(ui, workspace, *table, room);
                 if (auto* growth = workspace.mode<Growth>())
                   charts_page(ui, workspace, *growth, room);
                 if (auto* lab = workspace.mode<ProbeLab>())
                   estimate_page(ui, workspace, *lab, room);
                 if (auto* ladder = workspace.mode<Ladder>())
                   ladder_page(ui, workspace, *ladder, workspace.lecture() != nullptr, room);
               });
}

Rect page_frame(Ui& ui, Rect area, std::string_view command, std::string_view title,
                std::string_view about) {
  ui.set_region(std::string(command));
  ui.announce(fmt::format("{}. {}", title, about));
  ui.card(area);
  area = area.inset(ui.is_phone() ? 10 : 18, 8);
  Rect header = area.take_top(ui.target(38));
  header.w =
      std::min(header.w, ui.screen().w - 44);  // A page that scrolls is closed from its start.
  command_icon(ui, header.take_right(ui.target(26)), command, icon::close);
  Scene scene = ui.scene();
  const TextStyle style{19, ui.theme().ink, Font::bold};
  scene.label(header.take_left(scene.width(title, style) + 14), title, style);
  if (!ui.is_phone()) scene.label(header, about, {15, ui.theme().muted});
  ui.paint(scene);
  return area;
}

}  // namespace backtrack
