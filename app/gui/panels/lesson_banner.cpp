// A slide's words, above the panes.
#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {
namespace {

std::string_view next_label(Lecture::Next next) {
  constexpr std::array labels{"Step ▸", "Play ▸", "Skip ▸", "Answer ▸", "Next ▸", "The end"};
  return labels.at(static_cast<std::size_t>(next));
}

void lesson_heading(Ui& ui, Workspace& workspace, Rect area, const std::string& title) {
  Lecture& lecture = *workspace.lecture();
  const Theme& theme = ui.theme();
  if (!ui.presenting()) command_icon(ui, area.take_right(ui.target(26)), "end-lesson", icon::close);
  const bool is_over = lecture.next() == Lecture::Next::nothing;
  command_chip(ui, area.take_right(92).inset(4, 0), is_over && ui.has_touch() ? "lessons" : "next",
               next_label(lecture.next()), {.on = !is_over});
  if (!ui.presenting() || ui.has_touch())
    command_chip(ui, area.take_right(ui.target(34)), "previous", "◂");

  const std::vector<Slide>& slides = lecture.lesson().slides;
  std::string position = fmt::format("{} of {}", lecture.index() + 1, slides.size());
  const TextStyle style{21, theme.ink, Font::bold};
  const float spare = area.w - (ui.is_phone() ? 0 : ui.scene().width(title, style) + 20);
  if (const std::string full = lecture.lesson().title + " · " + position;
      ui.chip_width(full) + 20 < spare)
    position = full;
  const float picker_width = ui.chip_width(position) + 26;
  const Rect picker = ui.is_phone() ? area.take_left(picker_width) : area.take_right(picker_width);
  const bool open = ui.chip(picker, position, {.tip = "Go to a slide", .flat = true});
  if (!ui.is_phone()) ui.label(area, title, style);
  if (!ui.menu("slides", picker, open)) return;
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < slides.size(); ++i) {
    if (ui.menu_item(fmt::format("{}. {}", i + 1, slides[i].words.title), {}, i == lecture.index()))
      chosen = i;
  }
  ImGui::EndPopup();
  if (chosen) lecture.show(*chosen);
}

}  // namespace

void lesson_banner(Ui& ui, Workspace& workspace, Rect& area) {
  ui.set_region("lesson");
  const Theme& theme = ui.theme();
  const SlideWords words = workspace.lecture()->words();
  Scene scene = ui.scene();
  const float heading = ui.target(34);
  const float margin = ui.is_phone() ? 10 : 18;
  const bool is_beside = ui.is_phone() && ui.screen().w > ui.screen().h;
  const float card_width = is_beside ? std::max(300.F, area.w * 0.38F) : area.w;
  const float width = card_width - 2 * margin - 14;
  const float size = ui.is_phone() ? 16 : width > 1300 ? 19 : sentence_size;
  const std::string title =
      ui.is_phone() ? words.title : "";  // Beside the buttons, if it fits there.
  const TextStyle bold{18, theme.ink, Font::bold};
  const TextStyle plain{size, theme.ink};
  const TextStyle asking{size, theme.accent.strong, Font::bold};
  const TextStyle telling{size, theme.solution.strong, Font::medium};
  const auto height_of = [&](const std::string& part, const TextStyle& style) {
    return part.empty() ? 0 : scene.paragraph_height(width, part, style) + 3;
  };
  // Room for the answer is kept from the start, so that the panes do not jump when it comes.
  const bool is_revealed = workspace.lecture()->is_revealed();
  // A phone has none to spare, and there the answer takes the place of the text.
  const std::string text = ui.is_phone() && is_revealed && !words.answer.empty() ? "" : words.text;
  const std::string answer = ui.is_phone() && !is_revealed ? "" : words.answer;
  const float height = height_of(title, bold) + height_of(text, plain) +
                       height_of(words.question, asking) + height_of(answer, telling);
  Rect card = is_beside ? area.take_left(card_width)
                        : area.take_top(std::min(heading + height + 10, area.h * 0.45F));
  is_beside ? area.take_left(6) : area.take_top(6);
  ui.card(card);
  card = card.inset(margin, 4);
  const Rect top = card.take_top(heading);
  ui.scrolling("words", card, {0, height}, [&](Rect room) {
    room.w = width;
    const auto write = [&](const std::string& part, const TextStyle& style) {
      if (!part.empty()) scene.paragraph(room.take_top(height_of(part, style)), part, style);
    };
    write(title, bold);
    write(text, plain);
    write(words.question, asking);
    if (is_revealed) write(answer, telling);
    ui.paint(scene);
  });
  lesson_heading(ui, workspace, top, words.title);
}

}  // namespace backtrack
