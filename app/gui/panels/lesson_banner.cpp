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
  if (!ui.presenting()) command_icon(ui, area.take_right(26), "end-lesson", icon::close);
  command_chip(ui, area.take_right(92).inset(4, 0), "next", next_label(lecture.next()),
               {.on = lecture.next() != Lecture::Next::nothing});
  if (!ui.presenting()) command_chip(ui, area.take_right(34), "previous", "◂");

  const std::vector<Slide>& slides = lecture.lesson().slides;
  std::string position = fmt::format("{} of {}", lecture.index() + 1, slides.size());
  const TextStyle style{21, theme.ink, Font::bold};
  const float spare = area.w - ui.scene().width(title, style) - 20;
  if (const std::string full = lecture.lesson().title + " · " + position;
      ui.chip_width(full) + 20 < spare)
    position = full;
  const Rect picker = area.take_right(ui.chip_width(position) + 26);
  const bool open = ui.chip(picker, position, {.tip = "Go to a slide", .flat = true});
  ui.label(area, title, style);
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
  constexpr float heading = 34;
  const float width = area.w - 50;
  const float size = width > 1300 ? 19 : sentence_size;
  const TextStyle plain{size, theme.ink};
  const TextStyle asking{size, theme.accent.strong, Font::bold};
  const TextStyle telling{size, theme.solution.strong, Font::medium};
  const auto height_of = [&](const std::string& text, const TextStyle& style) {
    return text.empty() ? 0 : scene.paragraph_height(width, text, style) + 3;
  };
  // Room for the answer is kept from the start, so that the panes do not jump when it comes.
  const float height = height_of(words.text, plain) + height_of(words.question, asking) +
                       height_of(words.answer, telling);
  Rect card = area.take_top(std::min(heading + height + 10, area.h * 0.45F));
  area.take_top(6);
  ui.card(card);
  card = card.inset(18, 4);
  const Rect top = card.take_top(heading);
  ui.scrolling("words", card, {0, height}, [&](Rect room) {
    room.w = width;
    const auto write = [&](const std::string& text, const TextStyle& style) {
      if (!text.empty()) scene.paragraph(room.take_top(height_of(text, style)), text, style);
    };
    write(words.text, plain);
    write(words.question, asking);
    if (workspace.lecture()->is_revealed()) write(words.answer, telling);
    ui.paint(scene);
  });
  lesson_heading(ui, workspace, top, words.title);
}

}  // namespace backtrack
