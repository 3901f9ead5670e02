#include "app/gui/pages/pages.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {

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
