#include "app/gui/panels/panels.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

std::string tip_for(const Inquiry::Lead& lead) {
  return fmt::format("{} at step {}. Click to ask why.",
                     lead.kind == EventKind::forced ? "Forced" : "Guessed", with_commas(lead.step));
}

/// The causes that have no chip.
std::string rest_of(Step leads, int givens) {
  const std::string more = leads > 0 ? fmt::format("{} more", leads) : "";
  return givens == 0 ? more : more + (leads > 0 ? ", " : "") + count_of(givens, "given");
}

}  // namespace

void pick(const PaneFrame& frame, Move place) {
  if (Practice* practice = frame.session.practice()) {
    if (frame.session.mode<Quiz>() == nullptr || !frame.ui.is_second_tap()) practice->pick(place);
    return;
  }
  frame.session.panes.playback.pause();
  frame.pane.why().ask(place);
}

void inquiry_panel(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  Inquiry& inquiry = *frame.pane.why().inquiry();
  const float height = ui.target(Ui::chip_height);
  const float gap = ui.has_touch() ? 0 : 1;
  Rect row = area.take_top(height);
  const auto take = [&](std::string_view label) {
    const float width = ui.chip_width(label) + 4;
    if (width > row.w && area.h >= height - 1) row = area.take_top(height);
    return width > row.w ? Rect{} : row.take_left(width).inset(2, gap);
  };
  const auto command = [&](std::string_view name, const std::string& label) {
    command_chip(ui, take(label), name, label);
  };
  const char* close = ui.has_touch() ? "Close" : "Close (Esc)";
  command("why-back", inquiry.has_earlier() ? "◂ Back" : close);
  if (inquiry.reply().step != frame.pane.step())
    command("why-step", "Go to step " + with_commas(inquiry.reply().step));

  std::optional<Inquiry::Lead> followed;
  auto left = std::ssize(inquiry.leads());
  for (const Inquiry::Lead& lead : inquiry.leads()) {
    const std::string label = fmt::format("{} {}", describe(lead.kind).mark,
                                          frame.pane.search().state().move_name(lead.move));
    const float kept = left > 1 || inquiry.givens() > 0 ? 140 : 0;  // For what has no chip.
    if (area.h < height - 1 && ui.chip_width(label) + kept > row.w) break;
    const Rect place = take(label);
    if (place.w == 0) break;
    --left;
    if (ui.chip(place, label, {.tip = tip_for(lead), .tone = ui.theme().tone(lead.kind)}))
      followed = lead;
  }
  const std::string rest = rest_of(left, inquiry.givens());
  if (row.w < ui.chip_width(rest) && area.h >= height - 1) row = area.take_top(height);
  Scene scene = ui.scene();
  scene.inscribe(row.inset(4, 0), rest, {least_text, ui.theme().muted});
  ui.paint(scene);
  if (followed) inquiry.follow(*followed);
}

}  // namespace backtrack
