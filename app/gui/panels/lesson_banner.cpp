// A slide's words, above the panes.
#include <fmt/format.h>

#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/lessons/shipped_lessons.hpp"
#include "visualizers/story/rich_text.hpp"

namespace backtrack {
namespace {

std::string_view next_label(Lecture::Next next) {
  constexpr std::array labels{"Go on ▸",  "Play ▸", "Skip ▸", "Why? ▸",
                              "Answer ▸", "Next ▸", "The end"};
  return labels.at(static_cast<std::size_t>(next));
}

void forward_button(Ui& ui, const Lecture& lecture, Rect& area) {
  const bool is_over = lecture.next() == Lecture::Next::nothing;
  const bool is_left = is_over && !lecture.place().is_editing;
  const std::size_t posted = ui.posted();
  if (is_left && neighbour_in_course(lecture.lesson().text, true) != nullptr) {
    command_chip(ui, area.take_right(128).inset(4, 0), "next", "Next lesson ▸", {.on = true});
  } else if (is_left && (!ui.presenting() || ui.has_touch())) {
    command_chip(ui, area.take_right(104).inset(4, 0), "lessons", "Lessons ▸");
  } else {
    command_chip(ui, area.take_right(92).inset(4, 0), "next", next_label(lecture.next()),
                 {.on = !is_over});
  }
  if (ui.posted() > posted) ui.suppress_tooltips();  // The tip would cover the new words.
}

void lesson_heading(Ui& ui, Lecture& lecture, Rect area, const std::string& title) {
  const Theme& theme = ui.theme();
  if (!ui.presenting()) command_icon(ui, area.take_right(ui.target(26)), "end-lesson", icon::close);
  if (!ui.presenting() && !ui.is_phone() && !lecture.lesson().text.empty())
    command_chip(ui, area.take_right(ui.chip_width("Edit lesson", {.flat = true})), "edit-lesson",
                 "Edit lesson", {.on = lecture.place().is_editing, .flat = true});
  forward_button(ui, lecture, area);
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
  const bool has_title = ui.is_phone() || lecture.shows_words_alone();
  const bool is_short = ui.is_phone() && !lecture.shows_words_alone();
  const float title_size = lecture.shows_words_alone() ? 1.35F * size : 18;
  return {{rich_text(has_title ? words.title : "", false), {title_size, theme.ink, Font::bold}},
          {rich(!is_short || !answers, words.text), {size, theme.ink}},
          {rich(true, words.question), {size, theme.accent.strong, Font::bold}},
          {rich(!is_short || answers, words.answer),
           {size, theme.solution.strong, Font::medium},
           answers},
          {rich(!ui.presenting() && !lecture.is_asking() && !words.notes.empty(),
                "Notes: " + words.notes),
           {15, theme.muted}}};
}

float height_of_passage(const Ui& ui, const Passage& part, float width, float gap) {
  return part.text.empty() ? 0 : rich_text_height(ui.scene(), width, part.text, part.style) + gap;
}

float height_of_passages(const Ui& ui, std::span<const Passage> passages, float width, float gap) {
  float height = 0;
  for (const Passage& part : passages) height += height_of_passage(ui, part, width, gap);
  return height;
}

/// They scroll if `area` is too low.
void draw_passages(Ui& ui, Rect area, std::span<const Passage> passages, float width, float gap) {
  ui.scrolling("words", area, {0, height_of_passages(ui, passages, width, gap)}, [&](Rect room) {
    Scene scene = ui.scene();
    room.w = width;
    for (const Passage& part : passages) {
      const Rect place = room.take_top(height_of_passage(ui, part, width, gap));
      if (part.is_shown) draw_rich_text(scene, place, part.text, part.style);
    }
    ui.paint(scene);
  });
}

/// The words take the largest type that fits, and a picture takes the room below them.
void slide_without_panes(Ui& ui, Lecture& lecture, Rect card) {
  const SlideWords words = lecture.words();
  const SlidePicture* picture = lecture.slide().picture.get();
  ui.card(card);
  card = card.inset(ui.is_phone() ? 10 : 18, 4);
  const Rect top = card.take_top(ui.target(34));
  card = card.inset(ui.is_phone() ? 0 : card.w * 0.06F, 6);
  const float width = card.w - 14;
  const float most = picture != nullptr ? card.h * 0.4F : card.h;
  const auto height_at = [&](float size) {
    return height_of_passages(ui, passages_of(ui, lecture, words, size), width, size * 0.6F);
  };
  float size = ui.is_phone() ? 20 : picture != nullptr ? 24 : 32;
  while (size > sentence_size && height_at(size) > most) size -= 2;
  const float height = std::min(height_at(size), most);
  if (picture == nullptr) card.take_top((card.h - height) * 0.3F);
  draw_passages(ui, card.take_top(height), passages_of(ui, lecture, words, size), width,
                size * 0.6F);
  if (picture != nullptr) ui.picture(card, *picture);
  lesson_heading(ui, lecture, top, "");
}

}  // namespace

void lesson_banner(Ui& ui, Lecture& lecture, Rect& area) {
  ui.set_region("lesson");
  if (lecture.shows_words_alone()) return slide_without_panes(ui, lecture, area.take_top(area.h));
  const SlideWords words = lecture.words();
  const float heading = ui.target(34);
  const float margin = ui.is_phone() ? 10 : 18;
  const bool is_beside = ui.is_phone() && ui.screen().w > ui.screen().h;
  const float card_width = is_beside ? std::max(300.F, area.w * 0.38F) : area.w;
  const float width = card_width - 2 * margin - 14;
  const float size = ui.is_phone() ? 16 : width > 1300 ? 19 : sentence_size;
  constexpr float gap = 3;
  const std::vector<Passage> passages = passages_of(ui, lecture, words, size);
  const float height = height_of_passages(ui, passages, width, gap);
  Rect card = is_beside ? area.take_left(card_width)
                        : area.take_top(std::min(heading + height + 10, area.h * 0.45F));
  is_beside ? area.take_left(6) : area.take_top(6);
  ui.card(card);
  card = card.inset(margin, 4);
  const Rect top = card.take_top(heading);
  draw_passages(ui, card, passages, width, gap);
  lesson_heading(ui, lecture, top, words.title);
}

}  // namespace backtrack
