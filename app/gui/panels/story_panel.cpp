// Code, call stack, and a program's output or else the event log.
#include "app/gui/panels/panels.hpp"
#include "visualizers/code/frames_view.hpp"

namespace backtrack {
namespace {

constexpr float heading_height = 24;

void call_stack(const PaneFrame& frame, Scene& scene, Rect area, const CodePage& page,
                const Outline& outline) {
  const Search& search = frame.pane.search();
  if (page.is_prose) return draw_call_stack(scene, area, search, outline);
  const int rows = static_cast<int>(area.h / list_row_height + 0.01F);
  draw_frames(scene, area, frames_of(search, frame.pane.playhead().detail(), frame.language, rows));
}

struct StoryRows {
  float stack = 0;
  float output = 0;
  float least_output = 0;
};

StoryRows rows_of(const PaneFrame& frame, float width) {
  const float depth = real(frame.pane.run().totals().node_levels().size());
  const Output output = output_of(frame.pane.search(), frame.pane.playhead().detail());
  const float printed = real(output_rows(frame.ui.scene(), width, output.whole, 12).size());
  // Once a program has ended, its output matters more than its stack.
  if (output.is_over)
    return {std::min(depth, real(frame.pane.search().depth() + 1)), printed, printed};
  const bool has_helper =
      frame.pane.search().traits().is_recorded && frame.pane.view.grain != Grain::event;
  return {depth + (has_helper ? 1.F : 0.F), printed, std::min(printed, 2.F)};
}

}  // namespace

void story_panel(const PaneFrame& frame, Rect area, const CodePage& page, const Outline& outline) {
  Ui& ui = frame.ui;
  Pane& pane = frame.pane;
  const auto [depth, printed, least_printed] = rows_of(frame, area.w);
  const bool has_stack =
      frame.wants(Part::stack) && depth > 0 && pane.search().traits().is_depth_first;
  const auto room_for = [](float rows) {
    return rows > 0 ? heading_height + 6 + rows * list_row_height : 0;
  };
  if (frame.wants(Part::code)) {
    constexpr float gap = 4;
    // A spare pixel keeps rounding from costing the output its only row.
    code_panel(frame, area, page,
               room_for(has_stack ? std::min(depth, 4.F) : 0) + room_for(least_printed) + gap + 1);
    area.take_top(gap);
  }

  const Rect rest = area;
  Scene scene = ui.scene();
  const auto heading = [&](std::string_view text) {
    scene.label(area.take_top(heading_height).inset(6, 0), text,
                {least_text, ui.theme().muted, Font::bold});
  };
  const bool has_output = printed > 0 && area.h >= room_for(has_stack ? 1 : 0) + room_for(1);
  const bool has_log = printed == 0 && depth > 0 && frame.wants(Part::log) &&
                       area.h > (has_stack ? 10.F : 4.F) * list_row_height;
  if (has_stack && area.h >= heading_height + list_row_height) {
    heading("CALL STACK");
    const float rows = std::min(printed, std::clamp(std::floor(area.h / 65), 1.F, 4.F));
    const float room = has_log ? area.h * 0.45F : area.h - (has_output ? room_for(rows) : 0);
    call_stack(frame, scene,
               area.take_top(std::min(depth, std::floor(room / list_row_height)) * list_row_height),
               page, outline);
    area.take_top(6);
  }
  if (has_output) {
    heading("OUTPUT");
    draw_output(scene, area, output_of(pane.search(), pane.playhead().detail()));
  } else if (has_log) {
    heading("EVENT LOG");
    draw_log(scene, area,
             pane.commentary().log(static_cast<int>(area.h / list_row_height),
                                   !frame.session.hides_outcome()),
             pane.step());
  }

  ui.animate("story", scene, frame.moment(), rest.inset(-10, 0));
  if (rest.h < list_row_height) return;
  const Touch touch = ui.touch("story", rest);
  const Hotspot* spot = ui.hovered_spot(scene, touch);
  if (spot != nullptr && touch.clicked && spot->action == Hotspot::Action::go_to)
    frame.session.panes.go_to(spot->target);
  if (touch.notches != 0 && area.contains(ui.mouse())) frame.session.move(-touch.notches);
}

}  // namespace backtrack
