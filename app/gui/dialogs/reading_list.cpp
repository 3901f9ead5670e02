// Asks which of several readings of a text the user means.
#include "app/commands/commands.hpp"
#include "app/gui/dialogs/forms.hpp"
#include "app/sharing/opening.hpp"
#include "core/reading/entry.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

constexpr Point reading_padding{14, 12};
constexpr float reading_gap = 8;

std::string reading_text(const Reading& reading) {
  const Input& input = *reading.input;
  const Entry& entry = input.entries.front();
  const auto count = static_cast<Step>(input.entries.size());
  const bool is_readable = 2 * static_cast<Step>(input.entries.valid()) > count;
  if (!is_readable && !entry.needs(Need::missing)) {
    const auto faulty = entry.instance ? input.entries[input.entries.size() - 1] : entry;
    return fmt::format("{}, once this is mended: {}", input.problem->title,
                       located("", faulty.line, faulty.fault));
  }
  std::string text(input.problem->title);
  if (entry.instance)
    text += ": " + (count > 1 ? count_of(count, "instance") : entry.instance->summary());
  text += reading.difference.empty() ? ", from " + entry.form : ", with " + reading.difference;
  return entry.instance || count > 1 ? text : fmt::format("{} ({})", text, entry.fault);
}

TextStyle reading_style(const Ui& ui) { return {17, ui.theme().ink, Font::medium}; }

float reading_height(const Ui& ui, const Reading& reading, float width) {
  const float room = width - 2 * reading_padding.x;
  return ui.scene().paragraph_height(room, reading_text(reading), reading_style(ui)) +
         2 * reading_padding.y;
}

}  // namespace

float reading_list_height(const Ui& ui, const Screen& screen, float width) {
  float height = 0;
  for (const Reading& reading : screen.opened->readings)
    height += reading_height(ui, reading, width) + reading_gap;
  return height;
}

void reading_list(Ui& ui, Workspace& workspace, Rect area) {
  const std::vector<Reading>& readings = workspace.screen.opened->readings;
  const Theme& theme = ui.theme();
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const std::string text = reading_text(readings[i]);
    const Rect button = area.take_top(reading_height(ui, readings[i], area.w));
    area.take_top(reading_gap);
    const Touch touch = ui.touch(text, button);
    if (i == 0) ImGui::SetItemDefaultFocus();
    if (touch.clicked) chosen = i;
    Scene scene = ui.scene();
    scene.box(button.inset(1, 1), 8)
        .fill(touch.hovered ? theme.guess.soft : theme.card)
        .stroke(theme.guess.strong, 1);
    scene.paragraph(button.inset(reading_padding.x, reading_padding.y), text, reading_style(ui));
    ui.paint(scene);
  }
  if (chosen) attempt(workspace, [&](Workspace& w) { open_as(w, *chosen); });
}

}  // namespace backtrack
