// The bar along the bottom, which moves the panes: its buttons, and the one timeline.
#include "app/commands/commands.hpp"
#include "app/gui/panels/panels.hpp"
#include "app/workspace/parts.hpp"
#include "core/text/wording.hpp"
#include "visualizers/charts/timeline_chart.hpp"

namespace backtrack {
namespace {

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

/// The step of the solution whose mark is at `x`, if one is.
std::optional<Step> solution_near(const Pane& pane, const StepAxis& axis, float x) {
  constexpr float reach = 7;
  Cursor& scout = pane.run().scout();
  scout.seek(std::max<Step>(0, axis.step_at(x - reach) - 1));
  if (!scout.next({EventKind::solution}, 1) || scout.step() > axis.step_at(x + reach))
    return std::nullopt;
  return scout.step();
}

void timeline(Ui& ui, Session& session, Rect area, bool shows_depth) {
  Pane& pane = session.focused();
  const Touch touch = ui.touch("timeline", area.inset(-6, 0));
  const bool hides_outcome = session.hides_outcome();
  if (!hides_outcome) zoom_range(ui, pane.view.zoom, pane.progress().steps, touch, area);
  const StepAxis axis{pane.playhead().visible_steps(hides_outcome), area};
  Step pointed = std::min(axis.step_at(ui.mouse().x),
                          hides_outcome ? pane.playhead().furthest().steps() : no_limit);
  const bool is_on_marks = (touch.hovered || touch.held) &&
                           ui.mouse().y > area.bottom() - (shows_depth ? 9 : area.h / 2 - 4);
  if (is_on_marks && !hides_outcome)
    pointed = solution_near(pane, axis, ui.mouse().x).value_or(pointed);
  if (touch.held && pointed != pane.step()) session.panes.go_to(pointed);

  const DepthProfile& profile =
      pane.run().profile(Run::Chart::timeline, pane.playhead().visible_steps(hides_outcome),
                         timeline_columns(area.w), Deadline::after(std::chrono::microseconds(200)));
  if (profile.unfinished()) ui.request_frame();
  Scene scene = ui.scene();
  draw_timeline(scene, area, {profile, pane.progress(), pane.step(), hides_outcome, shows_depth});
  ui.paint(scene);
  if (touch.hovered && !touch.held && !ui.has_touch() && area.y > 440 &&
      (!hides_outcome || pointed <= pane.step()))
    preview(ui, pane, pointed, area);
}

/// Names the panes that move: "all three", or "Sudoku". It is empty if only one is on show.
std::string moving_panes(Panes& panes) {
  constexpr std::array<std::string_view, 3> several{"both", "all three", "all four"};
  if (panes.moving() > 1) return std::string(several.at(panes.moving() - 2));
  if (panes.visible().size() == 1) return {};
  const Problem* problem = panes.focused().setup().problem;
  const auto alike = std::ranges::count_if(
      panes.visible(), [&](std::size_t i) { return panes[i].setup().problem == problem; });
  return alike == 1 ? std::string(problem->title) : fmt::format("pane {}", panes.focus() + 1);
}

/// "Sudoku · Step 45 of 336". With several panes it names the one whose timeline this is.
std::string position_text(const Session& session, Step step, bool names_pane) {
  const Pane& pane = session.focused();
  const std::string total = session.hides_outcome() ? "?"
                                                    : with_commas(pane.progress().steps) +
                                                          (pane.progress().complete() ? "" : "+");
  const std::string position = fmt::format("Step {} of {}", with_commas(step), total);
  return names_pane ? fmt::format("{} · {}", pane.setup().problem->title, position) : position;
}

void position(Ui& ui, const Session& session, Rect& area) {
  const Pane& pane = session.focused();
  const TextStyle style{15, ui.theme().ink, Font::medium, Align::right};
  for (const bool names_pane : {session.panes.visible().size() > 1, false}) {
    // The width allows for the last step, so that the timeline stays put while playing.
    std::string widest = position_text(session, pane.progress().steps, names_pane);
    std::ranges::replace_if(
        widest, [](char c) { return c >= '1' && c <= '9'; }, '0');
    const float width = ui.scene().width(widest, style) + 8;
    if (area.w < width + (names_pane ? 150.F : 70.F)) continue;
    return ui.label(area.take_right(width), position_text(session, pane.step(), names_pane), style);
  }
}

void moving_buttons(Ui& ui, Session& session, Rect& area, ChipLook look) {
  const auto take = [&](std::string_view widest) {
    return area.take_left(ui.chip_width(widest, look) + 8).inset(4, 0);
  };
  const std::string_view back = ui.is_phone() ? "◀" : "◀ Back";
  command_chip(ui, take(back), "step-back", back, look);
  ChipLook primary = look;
  primary.tone = {ui.theme().card, ui.theme().guess.strong};
  const int direction = session.panes.playback.direction();
  command_chip(ui, take(" ▶ Play "), direction < 0 ? "play-back" : "play",
               direction == 0 ? "▶ Play" : "Pause", primary);
  const std::string panes = moving_panes(session.panes);
  const std::string step = fmt::format("Step {}{}▶", panes, panes.empty() ? "" : " ");
  command_chip(ui, take(step), "step", step, look);
}

void menu_buttons(Ui& ui, Workspace& workspace, Rect& area, ChipLook look) {
  const auto width = [&](std::string_view label) { return ui.chip_width(label, look) + 8; };
  if (ui.menu_chip(area.take_left(width("Skip to ▾")).inset(4, 0), "Skip to ▾", look)) {
    skip_items(ui, workspace);
    ImGui::EndPopup();
  }
  ChipLook details = look;
  details.on = is_wanted(workspace, workspace.focused(), Part::shape);
  command_chip(ui, area.take_right(width("Details")).inset(4, 0), "details", "Details", details);
  look.tip = capitalised(Playback::speed_name(workspace.panes.playback.speed())) +
             ". [ is slower, and ] faster.";
  if (ui.menu_chip(area.take_right(width("Speed ▾")).inset(4, 0), "Speed ▾", look)) {
    speed_items(ui, workspace);
    ImGui::EndPopup();
  }
}

}  // namespace

void skip_items(Ui& ui, Session& session) {
  for (const Command& command : commands()) {
    if (command.group == "Skip to") command_item(ui, command.name);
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
}

void speed_items(Ui& ui, Session& session) {
  Panes& panes = session.panes;
  for (const double choice : Playback::speeds) {
    if (ui.menu_item(Playback::speed_name(choice), {}, choice == panes.playback.speed()))
      panes.playback.set_speed(choice);
  }
  ImGui::Separator();
  command_item(ui, "play-back");
  command_item(ui, "skip-rejected", panes.skip_rejected);
  command_item(ui, "link", panes.linked);
}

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

void transport_bar(Ui& ui, Workspace& workspace, Rect& area) {
  const bool is_slim = ui.presenting() || ui.screen().h < 560 || ui.is_phone();
  Rect bar = area.take_bottom(is_slim ? ui.target(28) + 4 : 52);
  area.take_bottom(is_slim ? 5 : 8);
  ui.set_region("transport");
  ui.card(bar);
  bar = bar.inset(is_slim ? 6 : 8, 2);
  const ChipLook look{.large = !is_slim && !folds_menus(ui) && bar.w > 1000};

  // A tablet has neither a clicker nor Escape, so it keeps its buttons while presenting.
  if (ui.presenting() && ui.has_touch())
    command_chip(ui, bar.take_right(ui.chip_width("Exit")), "present", "Exit");
  if (!ui.presenting() || ui.has_touch()) {
    moving_buttons(ui, workspace, bar, look);
  } else {
    const TextStyle style{least_text, ui.theme().muted};
    const std::string panes = moving_panes(workspace.panes);
    const std::string text =
        fmt::format("→ steps{}{} · Esc leaves", panes.empty() ? "" : " ", panes);
    ui.label(bar.take_left(ui.scene().width(text, style) + 14).inset(6, 0), text, style);
  }
  if (!ui.presenting() && !folds_menus(ui)) menu_buttons(ui, workspace, bar, look);
  bar.take_right(6);
  position(ui, workspace, bar);
  timeline(ui, workspace, bar.inset(14, 0), is_wanted(workspace, workspace.focused(), Part::shape));
}

}  // namespace backtrack
