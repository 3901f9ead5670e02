#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {

void comparison_bar(Ui& ui, Session& session, Rect area) {
  const Comparison& comparison = *session.panes.comparison();
  const Theme& theme = ui.theme();
  ui.set_region("comparison");
  Scene scene = ui.scene();
  scene.box(area, 10).fill(theme.accent.soft);
  ui.paint(scene);

  area = area.inset(14, 5);
  Rect heading = area.take_top(ui.target(25));
  command_icon(ui, heading.take_right(ui.target(26)), "compare", icon::close);
  const auto chip = [&](std::string_view command, std::string_view label) {
    heading.take_right(6);
    command_chip(ui, heading.take_right(ui.chip_width(label)), command, label, {.on = true});
  };
  chip("first-difference", "First difference");
  chip("lockstep", comparison.lockstep == Lockstep::by_step ? "By step" : "By node");
  heading.take_right(10);

  Scene text = ui.scene();
  text.label(heading, comparison.title(), {least_text, theme.accent.strong, Font::bold});
  const std::string finding = comparison.finding(session.hides_outcome());
  if (ui.is_phone()) {
    text.paragraph(area, finding, {15, theme.ink});
  } else {
    text.label(area, finding, {15.5F, theme.ink});
  }
  ui.paint(text);
  ui.touch("finding", area, finding);
}

}  // namespace backtrack
