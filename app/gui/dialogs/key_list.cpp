#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"

namespace backtrack {
namespace {

std::vector<std::vector<const Command*>> groups_of_keys() {
  std::vector<std::vector<const Command*>> groups;
  for (const Command& command : commands()) {
    if (command.group.empty() || command.key.empty()) continue;
    if (groups.empty() || groups.back().front()->group != command.group) groups.emplace_back();
    groups.back().push_back(&command);
  }
  return groups;
}

void key_row(Ui& ui, Screen& screen, Rect row, const Command& command) {
  const Theme& theme = ui.theme();
  const Touch touch = ui.touch(command.label, row);
  Scene scene = ui.scene();
  if (touch.hovered) scene.box(row, 5).fill(theme.guess.soft);
  const std::string chord = ui.local_keys().name(command.key);
  const Rect key =
      row.take_left(std::max(80.F, scene.width(chord, {least_text, {}, Font::medium}) + 8))
          .inset(0, 1);
  if (!chord.empty()) scene.box(key, 5).fill(theme.well);
  scene.label(key.inset(3, 0), chord, {least_text, theme.ink, Font::medium, Align::centre});
  row.take_left(5);
  scene.label(row, command.label, {least_text, theme.ink});
  ui.paint(scene);
  if (!touch.clicked) return;
  screen.dialog = Dialog::none;
  ui.post(command.name);
}

}  // namespace

void key_list(Ui& ui, Screen& screen, Rect area) {
  const Theme& theme = ui.theme();
  ui.label(area.take_top(22),
           ui.has_touch()
               ? "Tap a line to do it. Hold anything for its tip."
               : "Click the board to ask why, or a node to go to its step. The wheel zooms. In "
                 "practice, Alt+1 to Alt+9 press the answer buttons.",
           {least_text, theme.muted});
  const auto groups = groups_of_keys();

  // Each group goes into the shortest column.
  std::vector<std::size_t> rows(ui.is_phone() ? 1 : area.w > 1280 ? 4 : 3);
  std::vector<std::pair<int, std::size_t>> places;
  for (const auto& group : groups) {
    const auto shortest = std::ranges::min_element(rows);
    places.emplace_back(static_cast<int>(shortest - rows.begin()), *shortest);
    *shortest += group.size() + 1;
  }
  const float longest = real(std::ranges::max(rows));
  const float height = ui.target(std::min(27.F, area.h / longest));
  ui.scrolling("keys", area, {0, height * longest}, [&](Rect room) {
    for (std::size_t i = 0; i < groups.size(); ++i) {
      Rect column = room.cell(0, places[i].first, 1, static_cast<int>(rows.size()));
      column.take_top(real(places[i].second) * height);
      ui.label(column.take_top(height), groups[i].front()->group,
               {least_text, theme.guess.strong, Font::bold});
      for (const Command* command : groups[i])
        key_row(ui, screen, column.take_top(height), *command);
    }
  });
}

}  // namespace backtrack
