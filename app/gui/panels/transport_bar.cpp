#include "app/commands/commands.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "core/text/wording.hpp"
#include "visualizers/charts/timeline_chart.hpp"
#include "visualizers/story/vocabulary.hpp"

namespace backtrack {
namespace {

void play_button(Ui& ui, Session& session, Rect area, int direction) {
  const std::string_view command = direction > 0 ? "play" : "play-back";
  area = area.fitted();
  const Touch touch = ui.touch(command, area, command_tip(command));
  const Theme& theme = ui.theme();
  const Tone tone =
      direction > 0 ? Tone{theme.card, theme.guess.strong} : Tone{theme.muted, theme.well};
  Scene scene = ui.scene();
  scene.pill(area).fill(mix(tone.soft, theme.ink, touch.hovered ? 0.12F : 0));
  if (session.panes.playback.direction() == direction) {
    for (const float across : {0.4F, 0.6F}) {
      scene.box(Rect::around(area.at(across, 0.5F), area.w * 0.11F, area.h * 0.4F), 1)
          .fill(tone.strong);
    }
  } else {
    const auto at = [&](float across, float down) {
      return area.at(0.5F + across * real(direction), down);
    };
    scene.triangle(at(-0.14F, 0.28F), at(0.25F, 0.5F), at(-0.14F, 0.72F)).fill(tone.strong);
  }
  ui.paint(scene);
  if (touch.clicked) ui.post(command);
}

void jump_menu(Ui& ui, Session& session, Rect area) {
  const bool open = ui.chip(
      area, "Jump ▾", {.tip = "To the next or previous solution, backtrack, prune or forced move"});
  if (!ui.menu("jump", area.inset(0, 16), open)) return;
  for (const Command& command : commands()) {
    if (command.group == "Jump") command_item(ui, command.name);
  }
  ImGui::Separator();
  command_item(ui, "step-over");
  command_item(ui, "step-out");
  ui.menu_heading("Bookmarks");
  Pane& pane = session.focused();
  for (const Bookmark& bookmark : pane.bookmarks) {
    if (!ui.menu_item(bookmark.name, "step " + with_commas(bookmark.step))) continue;
    pane.change_settings(bookmark.settings);
    session.panes.go_to(bookmark.step);
  }
  command_item(ui, "bookmark");
  ImGui::EndPopup();
}

/// The board at the hovered step, with its sentence.
void preview(Ui& ui, Pane& pane, Step step, Rect strip) {
  pane.run().scout().seek(step);
  const Search& search = pane.run().scout().search();
  Rect box{0, strip.y - 428, 400, 410};
  box.x = std::max(8.F, std::min(ui.mouse().x - box.w / 2, ui.screen().w - box.w - 8));
  Scene scene = ui.scene();
  scene.line({ui.mouse().x, strip.y}, {ui.mouse().x, strip.bottom()}, ui.theme().muted);
  scene.box(box.inset(-3), 13).fill(ui.theme().ink.faded(0.1F));
  scene.box(box, 10).fill(ui.theme().card).stroke(ui.theme().faint);
  box = box.inset(10);
  const std::string title = fmt::format("STEP {} · {}", with_commas(step), headline(search));
  draw_caption(scene, box.take_bottom(caption_height(3)),
               {title, search.narrator().sentence(), search.event().kind});
  box.take_bottom(10);
  pane.board().draw(scene, {search, box});
  ui.set_region("preview");
  ui.overlay(scene);
  ui.set_region("transport");
}

void timeline(Ui& ui, Session& session, Rect area) {
  Pane& pane = session.focused();
  const Touch touch = ui.touch("timeline", area.inset(-6, 0));
  const bool hides_outcome = session.hides_outcome();
  if (!hides_outcome) zoom_range(ui, pane.view.zoom, pane.progress().steps, touch, area);
  const Step pointed =
      std::min(StepAxis{pane.playhead().visible_steps(hides_outcome), area}.step_at(ui.mouse().x),
               hides_outcome ? pane.playhead().furthest().steps() : no_limit);
  if (touch.held && pointed != pane.step()) session.panes.go_to(pointed);

  const DepthProfile& strip =
      pane.run().profile(Run::Chart::timeline, pane.playhead().visible_steps(hides_outcome),
                         timeline_columns(area.w), Deadline::after(std::chrono::microseconds(200)));
  if (strip.unfinished()) ui.request_frame();
  Scene scene = ui.scene();
  draw_timeline(scene, area, strip, pane.step(), pane.progress(), hides_outcome);
  ui.paint(scene);
  if (touch.hovered && !touch.held && !ui.has_touch() && area.y > 440 &&
      (!hides_outcome || pointed <= pane.step()))
    preview(ui, pane, pointed, area);
}

std::string position_text(const Session& session, Step step) {
  const Pane& pane = session.focused();
  if (session.hides_outcome()) return fmt::format("Step {} of ?", with_commas(step));
  return fmt::format("Step {} of {}{}", with_commas(step), with_commas(pane.progress().steps),
                     pane.progress().complete() ? "" : "+");
}

void position(Ui& ui, Session& session, Rect area) {
  const Pane& pane = session.focused();
  const Rect upper = area.take_top(area.h / 2);
  const std::string speed = Playback::speed_name(session.panes.playback.speed());
  if (ui.touch("go-to", upper, command_tip("go-to")).clicked) ui.post("go-to");
  const Touch touch = ui.touch("speed", area, "Speed: [ slower, ] faster");
  ui.label(upper, position_text(session, pane.step()), {15, ui.theme().ink, Font::bold});
  ui.label(area, fmt::format("{} · {} ▾", pane.setup().problem->title, speed),
           {least_text, touch.hovered ? ui.theme().ink : ui.theme().muted});

  if (!ui.menu("speed", area, touch.clicked)) return;
  for (const double choice : Playback::speeds) {
    if (ui.menu_item(Playback::speed_name(choice), {}, choice == session.panes.playback.speed())) {
      session.panes.playback.set_speed(choice);
    }
  }
  ImGui::EndPopup();
}

void slim_transport(Ui& ui, Session& session, Rect area) {
  // A tablet has neither a clicker nor Escape, so it needs buttons.
  if (ui.presenting() && ui.has_touch())
    command_icon(ui, area.take_right(ui.target(28)), "present", icon::restore);
  if (!ui.presenting() || ui.has_touch()) {
    command_icon(ui, area.take_left(ui.target(28)), "step-back", icon::previous);
    play_button(ui, session, area.take_left(ui.target(32)), 1);
    command_icon(ui, area.take_left(ui.target(28)), "step", icon::next);
  }
  if (ui.presenting() && area.w > 900) {
    Scene scene = ui.scene();
    const Rect legend =
        area.take_left(draw_legend(scene, area, session.focused().progress().counts));
    ui.paint(scene);
    if (ui.touch("legend", legend, command_tip("glossary")).clicked) ui.post("glossary");
  }
  const Pane& pane = session.focused();
  const float text = 9.F * real(position_text(session, pane.progress().steps).size());
  if (!ui.is_phone())  // The sentence has the step too.
    ui.label(area.take_right(std::min(text, area.w * 0.5F)), position_text(session, pane.step()),
             {15, ui.theme().ink, Font::bold, Align::right});
  timeline(ui, session, area.inset(10, 0));
}

}  // namespace

void zoom_range(Ui& ui, std::optional<StepRange>& part, Step total, const Touch& touch, Rect area) {
  if (touch.notches == 0) return;
  const StepRange range = part.value_or(StepRange{0, total});
  const StepRange next =
      ImGui::GetIO().KeyShift
          ? range.shifted(std::llround(-0.2 * touch.notches * static_cast<double>(range.size())),
                          total)
          : StepAxis{range, area}.zoomed(std::pow(1.6, touch.notches), ui.mouse().x, total);
  part = next.size() < total ? std::optional(next) : std::nullopt;
}

void transport_bar(Ui& ui, Session& session, Rect area) {
  ui.set_region("transport");
  ui.card(area);
  if (area.h < 60) {
    slim_transport(ui, session, area.inset(12, 1));
    return;
  }
  area = area.inset(14, 6);
  const bool roomy = area.w > 1100;
  command_icon(ui, area.take_left(ui.target(34)), "start", icon::first);
  command_icon(ui, area.take_left(ui.target(34)), "step-back", icon::previous);
  play_button(ui, session, area.take_left(ui.target(30) + 8).inset(4, 0), -1);
  play_button(ui, session, area.take_left(56).inset(3, 0), 1);
  command_icon(ui, area.take_left(ui.target(34)), "step", icon::next);
  command_icon(ui, area.take_left(ui.target(34)), "end", icon::last);
  const auto take_chip = [&](std::string_view label) {
    area.take_left(7);
    return area.take_left(ui.chip_width(label));
  };
  if (roomy) {
    command_chip(ui, take_chip("Step over"), "step-over", "Step over");
    command_chip(ui, take_chip("Step out"), "step-out", "Step out");
  }
  if (area.w > 460) {
    jump_menu(ui, session, take_chip("Jump ▾"));
    area.take_left(4);
    command_icon(ui, area.take_left(ui.target(30)), "skip-rejected", icon::filter,
                 session.panes.skip_rejected);
  }

  // The width is set by the number of digits, so that the timeline stays put while playing.
  const Pane& pane = session.focused();
  const float text = 9.F * real(position_text(session, pane.progress().steps).size());
  position(ui, session,
           area.take_right(std::clamp(text, 220.F, std::max(220.F, area.w * 0.45F))).inset(0, 7));
  timeline(ui, session, area.inset(16, 0));
}

}  // namespace backtrack
