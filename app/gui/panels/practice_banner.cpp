// The question, the buttons that answer it, and the feedback on the last answer.

#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {
namespace {

/// A button whose label is one character is pressed by that key. Alt+1 to Alt+9 press the first
/// nine.
bool is_offer_typed(const Ui& ui, const Offer& offer, std::size_t place) {
  return std::ranges::any_of(ui.keys(), [&](const Keystroke& stroke) {
    if (stroke.is_repeat) return false;
    if (stroke.is(fmt::format("Alt+{}", place + 1))) return true;
    if (offer.kind == EventKind::unchoose) return stroke.is("Backspace");
    return offer.label.size() == 1 && stroke.character == static_cast<char32_t>(offer.label[0]);
  });
}

void offer_chips(Ui& ui, Practice& practice, Rect area) {
  const std::vector<Offer> offers = practice.offers();
  const auto width_of = [&](const Offer& offer) {
    return std::clamp(ui.chip_width(offer.label), 38.F, 260.F) + 6;
  };
  float width = 0;
  for (const Offer& offer : offers) width += width_of(offer);
  std::optional<Offer> chosen;
  ui.scrolling("offers", area, {width, 0}, [&](Rect row) {
    for (std::size_t i = 0; i < offers.size(); ++i) {
      if (ui.chip(row.take_left(width_of(offers[i])).inset(3, 0), offers[i].label, {.on = true}) ||
          is_offer_typed(ui, offers[i], i))
        chosen = offers[i];
    }
  });
  if (chosen) practice.answer(*chosen);
}

}  // namespace

void practice_banner(Ui& ui, Session& session, const Lecture* lecture, Rect& area) {
  Practice& practice = *session.practice();
  const Theme& theme = ui.theme();
  ui.set_region("practice");
  const bool wide = has_room_for_feedback(ui, lecture);
  const bool has_feedback = !practice.feedback().text.empty();
  Rect card = area.take_bottom(wide ? 96 : 2 * ui.target(31) + 14 + (ui.is_phone() ? 12.F : 0));
  area.take_bottom(8);
  ui.card(card, true);
  card = card.inset(14, 7);

  Rect remark = card.take_right(wide ? card.w * 0.42F : 0);
  Rect top = card.take_top(ui.target(wide ? 36 : 28));
  command_icon(ui,
               wide ? remark.take_right(ui.target(30)).take_top(36) : top.take_right(ui.target(30)),
               "end-practice", icon::close);
  Scene scene = ui.scene();
  if (has_feedback && wide) draw_caption(scene, remark.inset(4, 2), practice.feedback());
  if (!ui.presenting() && !ui.is_phone())
    command_chip(ui, card.take_right(ui.chip_width("Hand in") + 12).inset(6, 0), "hand-in",
                 "Hand in");
  const TextStyle score{15, theme.muted, Font::medium, Align::right};
  const std::string tally = practice.score();
  const float tally_width = scene.width(tally, score) + 24;
  if (!ui.is_phone() || top.w > 520 || practice.offers().size() < 3)
    scene.label((top.w > 520 ? top : card).take_right(tally_width).inset(10, 0), tally, score);
  const TextStyle title{18, theme.guess.strong, Font::bold};
  if (top.w > 520)
    scene.label(top.take_left(scene.width(practice.title(), title) + 12), practice.title(), title);
  if (ui.is_phone() && top.w <= 520) {
    scene.paragraph(top, practice.prompt(), {16, theme.ink, Font::medium});
  } else {
    scene.label(top, practice.prompt(), {17, theme.ink, Font::medium});
  }
  ui.paint(scene);

  const auto* drive = session.mode<Drive>();
  if (drive) command_chip(ui, card.take_left(68).inset(3, 0), "undo", "Undo");
  if (drive && drive->rivals()) {
    command_chip(ui, card.take_left(110).inset(3, 0), "scoreboard", "Results", {.on = true});
    command_chip(ui, card.take_left(110).inset(3, 0), "drive", "Drive again", {.on = true});
    return;
  }
  offer_chips(ui, practice, card);
}

}  // namespace backtrack
