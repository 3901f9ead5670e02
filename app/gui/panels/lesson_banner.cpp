// A slide's words, above the panes.
#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack {
namespace {

std::string_view next_label(Lecture::Next next) {
  constexpr std::array labels{"Go on ▸",  "Play ▸", "Skip ▸", "Why? ▸",
                              "Answer ▸", "Next ▸", "The end"};
  return labels.at(static_cast<std::size_t>(next));
}

void lesson_heading(Ui& ui, Lecture& lecture, Rect area, const std::string& title) {
  const Theme& theme = ui.theme();
  if (!ui.presenting()) command_icon(ui, area.take_right(ui.target(26)), "end-lesson", icon::close);
  if (!ui.presenting() && !ui.is_phone() && !lecture.lesson().text.empty())
    command_chip(ui, area.take_right(ui.chip_width("Edit lesson", {.flat = true})), "edit-lesson",
                 "Edit lesson", {.on = lecture.place().is_editing, .flat = true});
  const bool is_over = lecture.next() == Lecture::Next::nothing;
  const bool offers_more =
      is_over && !lecture.place().is_editing && (!ui.presenting() || ui.has_touch());
  command_chip(ui, area.take_right(offers_more ? 104 : 92).inset(4, 0),
               offers_more ? "lessons" : "next",
               offers_more ? "Lessons ▸" : next_label(lecture.next()), {.on = !is_over});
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

struct Passage {
  RichText text;
  TextStyle style;
  bool is_shown = true;
};

std::vector<Passage> passages_of(const Ui& ui, const Lecture& lecture, const SlideWords& words,
                                 float size) {
  const Theme& theme = ui.theme();
  const auto rich = [&](bool wanted, const std::string& text) {
    return rich_text(wanted ? text : "", lecture.lesson().has_markup);
  };
  // Room for the answer is kept from the start, so that the panes do not jump when it comes. A
  // phone has none to spare, and there the answer takes the place of the text.
  const bool answers = !words.answer.empty() && !lecture.is_asking();
  return {{rich_text(ui.is_phone() ? words.title : "", false), {18, theme.ink, Font::bold}},
          {rich(!ui.is_phone() || !answers, words.text), {size, theme.ink}},
          {rich(true, words.question), {size, theme.accent.strong, Font::bold}},
          {rich(!ui.is_phone() || answers, words.answer),
           {size, theme.solution.strong, Font::medium},
           answers},
          {rich(!ui.presenting() && !lecture.is_asking() && !words.notes.empty(),
                "Notes: " + words.notes),
           {15, theme.muted}}};
}

}  // namespace

void lesson_banner(Ui& ui, Lecture& lecture, Rect& area) {
  ui.set_region("lesson");
  const SlideWords words = lecture.words();
  Scene scene = ui.scene();
  const float heading = ui.target(34);
  const float margin = ui.is_phone() ? 10 : 18;
  const bool is_beside = ui.is_phone() && ui.screen().w > ui.screen().h;
  const float card_width = is_beside ? std::max(300.F, area.w * 0.38F) : area.w;
  const float width = card_width - 2 * margin - 14;
  const float size = ui.is_phone() ? 16 : width > 1300 ? 19 : sentence_size;
  const std::vector<Passage> passages = passages_of(ui, lecture, words, size);
  const auto height_of = [&](const Passage& part) {
    return part.text.empty() ? 0 : rich_text_height(scene, width, part.text, part.style) + 3;
  };
  float height = 0;
  for (const Passage& part : passages) height += height_of(part);
  Rect card = is_beside ? area.take_left(card_width)
                        : area.take_top(std::min(heading + height + 10, area.h * 0.45F));
  is_beside ? area.take_left(6) : area.take_top(6);
  ui.card(card);
  card = card.inset(margin, 4);
  const Rect top = card.take_top(heading);
  ui.scrolling("words", card, {0, height}, [&](Rect room) {
    room.w = width;
    for (const Passage& part : passages) {
      const Rect place = room.take_top(height_of(part));
      if (part.is_shown) draw_rich_text(scene, place, part.text, part.style);
    }
    ui.paint(scene);
  });
  lesson_heading(ui, lecture, top, words.title);
}

}  // namespace backtrack
