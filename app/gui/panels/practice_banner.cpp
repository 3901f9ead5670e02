// The question, the buttons that answer it, and the score. The feedback is in the pane's caption.

#include "app/commands/commands.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"

namespace backtrack {
namespace {

/// A narrower banner has its score and buttons in a row of their own.
constexpr float least_width_for_two_rows = 900;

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

float width_of_offer(const Ui& ui, const Offer& offer) {
  return std::clamp(ui.chip_width(offer.label), 38.F, 260.F) + 6;
}

/// The rows that the offers take in this width. If that is too many, they scroll in one.
int rows_of_offers(const Ui& ui, std::span<const Offer> offers, float width) {
  constexpr int most = 3;
  int rows = 1;
  float used = 0;
  for (const Offer& offer : offers) {
    used += width_of_offer(ui, offer);
    if (used <= width) continue;
    used = width_of_offer(ui, offer);
    ++rows;
  }
  return rows > most ? 1 : rows;
}

void offer_chips(Ui& ui, Session& session, Rect area, int rows) {
  Practice& practice = *session.practice();
  const std::vector<Offer> offers = practice.offers();
  float width = 0;
  for (const Offer& offer : offers) width += width_of_offer(ui, offer);
  std::optional<Offer> chosen;
  ui.scrolling("offers", area, {rows == 1 ? width : 0, 0}, [&](Rect room) {
    const float height = room.h / real(rows);
    Rect row = room.take_top(height);
    for (std::size_t i = 0; i < offers.size(); ++i) {
      const float needed = width_of_offer(ui, offers[i]);
      if (needed > row.w + 0.01F && rows > 1) row = room.take_top(height);
      if (ui.chip(row.take_left(needed).inset(3, 0), offers[i].label,
                  {.on = true, .tip = offers[i].tip}) ||
          is_offer_typed(ui, offers[i], i))
        chosen = offers[i];
    }
  });
  // In Drive, going back twice is two honest clicks.
  if (chosen && (session.mode<Quiz>() == nullptr || !ui.is_second_tap())) practice.answer(*chosen);
}

void number_field(Ui& ui, Workspace& workspace, Quiz& quiz, Rect area) {
  // A soft keyboard would cover the numbers that the student needs.
  if (std::exchange(quiz.wants_keyboard, false) && !ui.has_touch()) ui.focus_next_field();
  const bool entered = ui.text_field(
      "The bound", area.take_left(std::min(210.F, area.w - 100)).inset(3, 2), quiz.typed,
      quiz.pane().search().traits().returns_values ? "A number" : "The bound, to one decimal");
  if (ui.chip(area.take_left(ui.chip_width("Answer") + 10).inset(5, 0), "Answer", {.on = true}) ||
      entered)
    attempt(workspace, [&](Workspace&) { quiz.say_number(); });
}

Rect take_button(const Ui& ui, Rect& area, std::string_view label) {
  return area.take_right(ui.chip_width(label) + 6).inset(3, 0);
}

void quiz_buttons(Ui& ui, Workspace& workspace, Quiz& quiz, Rect& area) {
  const auto is_pressed = [&](std::string_view label, const char* tip) {
    return ui.chip(take_button(ui, area, label), label, {.tip = tip}) && !ui.is_second_tap();
  };
  if (quiz.is_open()) {
    if (is_pressed("Show me", "Gives the answer. The question is then marked as shown."))
      quiz.show_answer();
    return;
  }
  const bool offers_going_on = quiz.is_looking_back() && (quiz.is_sheet() || !quiz.has_mistakes());
  if (offers_going_on && is_pressed("Go on", "Back to where you were")) quiz.stop_looking_back();
  if (quiz.has_mistakes() && !(offers_going_on && ui.is_phone()) &&
      is_pressed("Next mistake", "What was said there, and what the search did"))
    attempt(workspace, [&](Workspace&) { quiz.go_to_next_mistake(); });
}

/// Takes the room for all but the answers off the right of `area`.
void practice_buttons(Ui& ui, Workspace& workspace, Rect& area) {
  command_icon(ui, area.take_right(ui.target(30)), "end-practice", icon::close);
  const bool is_marking = workspace.screen.marking && workspace.sheet() == nullptr;
  if (is_marking) {
    command_chip(ui, take_button(ui, area, "Marks"), "marks", "Marks");
  } else if (!ui.presenting()) {
    command_chip(ui, take_button(ui, area, "Hand in"), "hand-in", "Hand in",
                 {.on = workspace.sheet() != nullptr && workspace.focused().playhead().at_end()});
  }
  if (Quiz* quiz = workspace.mode<Quiz>()) {
    quiz_buttons(ui, workspace, *quiz, area);
  } else {
    command_chip(ui, take_button(ui, area, "Undo"), "undo", "Undo");
  }
}

void answers(Ui& ui, Workspace& workspace, Rect area, int rows) {
  const auto* drive = workspace.mode<Drive>();
  if (auto* quiz = workspace.mode<Quiz>(); quiz != nullptr && quiz->wants_number()) {
    number_field(ui, workspace, *quiz, area);
  } else if (drive != nullptr && drive->rivals() != nullptr) {
    command_chip(ui, area.take_left(110).inset(3, 0), "scoreboard", "Results", {.on = true});
    command_chip(ui, area.take_left(110).inset(3, 0), "drive", "Drive again", {.on = true});
  } else {
    offer_chips(ui, workspace, area, rows);
  }
}

}  // namespace

void practice_banner(Ui& ui, Workspace& workspace, Rect& area) {
  const Practice& practice = *workspace.practice();
  const Theme& theme = ui.theme();
  ui.set_region("practice");
  const bool is_wide = area.w >= least_width_for_two_rows;
  const float margin = ui.is_phone() ? 8 : 14;
  const float row = ui.target(36);
  constexpr float buttons_width = 340;
  const float answers_width = area.w - 2 * margin - (is_wide ? buttons_width : 0);
  const int rows = rows_of_offers(ui, practice.offers(), answers_width);
  const TextStyle prompt{ui.is_phone() ? 16.F : 18.F, theme.ink, Font::medium};
  // A narrow banner keeps room for two lines, so that the picture above it stands still.
  const float prompt_height =
      is_wide || area.w > 640 ? 32 : 2 * prompt.size * Scene::line_spacing + 2;
  Rect card = area.take_bottom(prompt_height + row * real(rows + (is_wide ? 0 : 1)) + 10);
  area.take_bottom(ui.is_phone() ? 4 : 8);
  ui.card(card, true);
  card = card.inset(margin, 5);

  Scene scene = ui.scene();
  const TextStyle title{18, theme.guess.strong, Font::bold};
  TextStyle score{15, theme.muted, Font::medium, Align::right};
  Rect top = card.take_top(prompt_height);
  if (is_wide) {
    scene.label(top.take_left(scene.width(practice.title(), title) + 12), practice.title(), title);
    scene.label(top.take_right(scene.width(practice.score(), score) + 16).inset(4, 0),
                practice.score(), score);
  }
  if (prompt_height > 32) {
    scene.paragraph(top.inset(3, 0), practice.prompt(), prompt);
  } else {
    scene.label(top, practice.prompt(), prompt);
  }
  Rect buttons = is_wide ? card.take_right(buttons_width).take_bottom(row) : card.take_bottom(row);
  const std::string tally = practice.score();
  answers(ui, workspace, card, rows);
  practice_buttons(ui, workspace, buttons);
  if (!is_wide) {
    score = {least_text, theme.muted, Font::medium};
    const float height = scene.paragraph_height(buttons.w - 6, tally, score);
    scene.paragraph(buttons.inset(3, std::max(0.F, (buttons.h - height) / 2)), tally, score);
  }
  ui.paint(scene);
}

}  // namespace backtrack
