// Lays out one pane, for any shape that the window gives it.
#include "app/gui/panels/panels.hpp"
#include "app/gui/widgets/icons.hpp"
#include "app/recording/programs.hpp"
#include "core/text/wording.hpp"
#include "visualizers/story/counts_view.hpp"
#include "visualizers/story/stage.hpp"

namespace backtrack {
namespace {

void header_buttons(const PaneFrame& frame, Rect& area) {
  Ui& ui = frame.ui;
  const Panes& panes = frame.session.panes;
  const Setup& setup = frame.pane.setup();
  const auto take = [&] { return area.take_right(ui.target(26)); };
  if (frame.hides_others) {
    const std::vector<std::size_t> all = panes.visible();
    // A slide speaks of its two panes as left and right.
    const std::string label = all.size() > 2 ? fmt::format("{}/{} ▸", panes.focus() + 1, all.size())
                              : panes.focus() == all.front() ? "Right ▸"
                                                             : "◂ Left";
    command_chip(ui, area.take_right(ui.chip_width(label)), "next-pane", label, {.on = true});
  } else if (panes.size() > 1) {
    command_icon(ui, take(), "close-pane", icon::close);
    command_icon(ui, take(), "enlarge", panes.enlarged() ? icon::restore : icon::enlarge);
  }
  if (!ui.is_phone()) command_icon(ui, take(), "edit", icon::edit);
  if (!panes.enlarged() || ui.is_phone()) command_icon(ui, take(), "front", icon::swap);
  if (!setup.is_trace()) options_button(frame, take());
  if (!is_program(*setup.problem)) return;
  const std::string_view label = frame.runner.is_running() ? "■ Stop" : "▶ Run";
  command_chip(ui, area.take_right(ui.chip_width("■ Stop") + 6).inset(3, ui.is_phone() ? 0 : 1),
               "run", label, {.on = frame.runner.is_running() || frame.pane.progress().steps == 0});
}

void altered_badge(Ui& ui, Scene& scene, const Setup& setup, Rect& area) {
  const Tone tone = setup.mistake ? ui.theme().prune : ui.theme().accent;
  const std::string_view badge = !setup.mistake ? (area.w > 125 ? "YOUR SEARCH" : "YOURS")
                                 : area.w > 300 ? "BROKEN ON PURPOSE"
                                                : "BROKEN";
  const Rect place = area.take_left(std::min(ui.chip_width(badge), area.w)).inset(0, 4);
  scene.pill(place).fill(tone.strong);
  scene.label(place.inset(4, 0), badge, {least_text, ui.theme().card, Font::bold, Align::centre});
  scene.hotspot({place, std::string(setup.mistake ? setup.mistake->help : "")});
  ui.hovered_spot(scene, ui.touch("badge", place));
}

void header(const PaneFrame& frame, Rect area) {
  Ui& ui = frame.ui;
  const Setup& setup = frame.pane.setup();
  const bool controls = !frame.ui.presenting();
  if (controls) header_buttons(frame, area);
  Scene scene = ui.scene();
  const TextStyle title{19, ui.theme().ink, Font::bold};
  scene.label(area.take_left(std::min(scene.width(setup.problem->title, title) + 10, area.w)),
              setup.problem->title, title);

  if (setup.is_altered()) altered_badge(ui, scene, setup, area);
  TextStyle style{14, ui.theme().muted, Font::regular, Align::right};
  std::string name = controls ? "▾" : "";
  // If the title does not fit, show its first clause rather than cut it off.
  for (const std::string& words :
       {setup.title.substr(0, setup.title.find_first_of(":,")), setup.title}) {
    if (scene.width(words, style) <= area.w - (controls ? 26.F : 10.F))
      name = words + (controls ? " ▾" : "");
  }
  const Rect picker = area.take_right(ui.target(scene.width(name, style) + 2) + 8).inset(4, 0);
  if (picker.w < ui.target(0) - 0.1F) return ui.paint(scene);
  const Touch touch = ui.touch("example", picker,
                               setup.title + "\n" + setup.instance->summary() +
                                   "\nClick to choose another example or problem");
  if (touch.hovered) style.color = ui.theme().ink;
  scene.text(picker.at(1, 0.5F), name, style);
  ui.paint(scene);
  if (ui.menu("example", picker, touch.clicked)) {
    if (setup.source && setup.source->entries.size() > 1) command_item(ui, "pick");
    example_items(ui, frame.pane);
    ImGui::EndPopup();
  }
}

/// The saving takes the right of the first row, as far as the count of nodes leaves room.
void counts(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  const Pane& pane = frame.pane;
  Rect first_row = Rect(area).take_top(counts_row_height).inset(4, 0);
  const std::string nodes = abbreviated(static_cast<double>(pane.progress().counts.nodes()));
  first_row.take_left(std::max(78 + 19 * real(nodes.size()), first_row.w * 0.5F - 130));
  const float taken = saving_panel(frame, first_row);
  draw_counts(scene, area.inset(4, 0),
              {pane.search(), pane.run().totals(), pane.progress().is_whole(), pane.board().counts,
               frame.session.hides_outcome() && !pane.search().at_end(), taken > 0 ? taken + 10 : 0,
               frame.pane.commentary().cache_of_bests(),
               pane.board().tree.is_primary && frame.session.panes.has_frontier()});
  frame.ui.paint(scene);
  frame.ui.hovered_spot(scene, frame.ui.touch("counts", area));
}

void index_status(const PaneFrame& frame, Rect area) {
  const Progress& progress = frame.pane.progress();
  const bool running = progress.state == IndexState::running;
  const std::string steps =
      frame.session.hides_outcome() ? "many" : abbreviated(static_cast<double>(progress.steps));
  const std::string text = running ? fmt::format("Searching: {} steps", steps)
                           : progress.state == IndexState::full
                               ? fmt::format("Paused at {} steps", steps)
                               : fmt::format("Stopped after {} steps", steps);
  const std::string more =
      !running || frame.session.hides_outcome()
          ? (progress.state == IndexState::full ? "to keep rewinding quick" : "")
          : fmt::format("{}/s{}{}", abbreviated(progress.steps_per_second()),
                        frame.pane.run().forecast().empty() ? "" : "; ",
                        frame.pane.run().forecast());
  const std::string_view action = running ? "Stop" : "Continue";
  command_chip(frame.ui, area.take_right(frame.ui.chip_width(action)), "stop", action);
  frame.ui.touch("index", area, more);
  Scene scene = frame.ui.scene();
  const TextStyle style{least_text, frame.ui.theme().accent.strong, Font::medium};
  if (more.empty() || scene.inscribe(area.inset(4, 0), text + ", " + more, style).text.empty())
    scene.inscribe(area.inset(4, 0), text, style);
  frame.ui.paint(scene);
}

float usual_caption_height(Rect area) {
  if (area.w > 1000) return caption_height(1) + 5;
  return caption_height(area.w > 480 || area.h < 330 ? 2 : area.w > 340 ? 3 : 4);
}

/// The caption takes the room that most sentences need, so that the picture stands still. Only a
/// longer sentence takes more.
void caption(const PaneFrame& frame, Rect& area) {
  Scene scene = frame.ui.scene();
  const Practice* practice = frame.session.practice();
  const bool lends_room = practice != nullptr && !practice->feedback().text.empty() &&
                          !has_room_for_feedback(frame.ui, frame.lecture);
  const Caption words =
      lends_room ? practice->feedback()
      : frame.runner.is_running_for(frame.pane)
          ? Caption{"RUNNING", "Python is running the program. Stop keeps the calls so far.",
                    EventKind::deepen}
          : frame.pane.commentary().caption();
  const float needed = 30 + scene.paragraph_height(area.w - 20, words.text, {sentence_size, {}});
  draw_caption(
      scene,
      area.take_bottom(std::max(usual_caption_height(area), std::min(needed, area.h * 0.5F))),
      words);
  area.take_bottom(3);
  frame.ui.paint(scene);
}

void path_strip(const PaneFrame& frame, Rect area) {
  Scene scene = frame.ui.scene();
  Rect line = area.inset(4, 0);
  if (!frame.ui.has_touch() && !frame.ui.is_paper())
    scene.inscribe(line.take_right(60), "Tree ▸",
                   {least_text, frame.ui.theme().muted, Font::regular, Align::right});
  draw_path(scene, line, frame.pane.search());
  frame.ui.paint(scene);
  if (!frame.ui.is_phone() &&
      frame.ui.touch("path", area, "The guesses that stand. Click for the tree (O)").clicked)
    frame.ui.post("front");
}

float primary_height(const PaneFrame& frame) {
  return frame.ui.presenting() && frame.session.panes.visible().size() > 2 ? 352 : 0;
}

Stage stage_of(const PaneFrame& frame, Rect area) {
  const Pane& pane = frame.pane;
  const ProblemView& board = pane.board();
  const Part primary = board.tree.is_primary ? Part::tree : Part::board;
  const bool answers_on_board =
      frame.session.practice() != nullptr && pane.search().traits().is_depth_first;
  const Part front =
      pane.view.front.value_or(frame.ui.is_phone() && answers_on_board ? Part::board : primary);
  return lay_out_stage(area,
                       {.board = frame.shows(Part::board) && board.offers(pane.search(), 0),
                        .tree = frame.shows(Part::tree),
                        .tree_is_primary = board.tree.is_primary,
                        .swapped = front != primary && front != Part::code,
                        .tree_if_one = !pane.view.front && pane.view.tree_mode != TreeMode::tree,
                        .board_height = board.least_height(pane.search()),
                        .primary_height = primary_height(frame),
                        .board_ratio = board.ratio,
                        .tree_needs_height = tree_look(pane.search()).has_headings});
}

/// The strip shrinks if it would make the main picture too small, or squeeze a picture out. In a
/// lesson it may go altogether.
float strip_height(const PaneFrame& frame, Rect area) {
  constexpr float least = 28;
  const float wanted = std::clamp(area.h * (area.w > 700 ? 0.135F : 0.1F), 42.F, 110.F);
  if (frame.shows(Part::caption)) area.take_bottom(usual_caption_height(area) + 3);
  const Stage whole = stage_of(frame, area);
  const auto primary = [](const Stage& stage) { return std::max(stage.board.h, stage.tree.h); };
  for (const float height : {wanted, 42.F, least}) {
    const Stage rest = stage_of(frame, {area.x, area.y, area.w, area.h - height});
    if ((rest.board.h > 0) == (whole.board.h > 0) && (rest.tree.h > 0) == (whole.tree.h > 0) &&
        primary(rest) >= std::min(primary_height(frame), primary(whole) - least))
      return height;
  }
  return frame.lecture ? 0 : wanted;
}

/// The bottom of the pane. An open question takes the place of the counts.
void footer(const PaneFrame& frame, Rect& area, bool roomy) {
  Pane& pane = frame.pane;
  const bool has_counts = frame.shows(Part::counts) && area.h > 230;
  if (pane.why().inquiry() != nullptr) {
    inquiry_panel(frame, area.take_bottom(2 * frame.ui.target(counts_row_height + 1)));
  } else {
    const bool two_rows = roomy && area.w < 700 && (!frame.ui.is_phone() || area.h > 480);
    if (has_counts) counts(frame, area.take_bottom(counts_row_height * (two_rows ? 2.F : 1.F)));
  }
  if (!pane.progress().complete()) index_status(frame, area.take_bottom(frame.ui.target(26)));
  if (pane.view.shows(Part::shape) && pane.why().inquiry() == nullptr) {
    const float height = strip_height(frame, {area.x, area.y, area.w, area.h - 2});
    if (height > 0) shape_panel(frame, area.take_bottom(height));
  }
  area.take_bottom(2);
}

/// The column for the code, if the pane is enlarged and has room for it.
Rect take_story(const PaneFrame& frame, Rect& area, const CodePage& page) {
  const float widest =
      page.is_prose ? 430 : std::clamp(area.w - 611, 330.F, std::max(500.F, area.w * 0.36F));
  const float width = std::clamp(code_size(frame.ui.scene(), page).x, 330.F, widest);
  if (!frame.session.panes.enlarged() || area.w <= width + 610) return {};
  const Rect story = area.take_right(width);
  area.take_right(14);
  return story;
}

/// Finds room for the code: in place of the tree beside the board, or else of both.
Rect bring_story_forward(Stage& stage, Rect area) {
  const bool beside = stage.tree.w >= 330 && stage.tree.h == stage.board.h;
  const Stage before = std::exchange(stage, {.board = beside ? stage.board : Rect{}});
  return beside ? before.tree : area;
}

}  // namespace

bool PaneFrame::shows(Part part) const {
  // The log looks ahead, and is too fine for a projector.
  if (part == Part::log && (session.practice() || ui.presenting())) return false;
  return !pane.view.hidden.contains(part);
}

Moment PaneFrame::moment() const {
  Random hash(0);
  hash.stir(static_cast<std::uint64_t>(pane.playhead().detail().value_or(-1)));
  hash.stir(pane.view.camera ? 1 : 0);
  if (pane.why().inquiry() != nullptr)
    hash.stir(std::hash<std::string>{}(pane.why().inquiry()->reply().subject));
  for (const auto& [id, open] : pane.view.folds)
    hash.stir(static_cast<std::uint64_t>(2 * id + (open ? 1 : 0)));
  return {pane.step(), hash.next()};
}

void pane_panel(const PaneFrame& frame, Rect area) {
  Pane& pane = frame.pane;
  area = area.inset(11, 5);

  // Where room is short, the main picture and the sentence are the last to go.
  std::set<Part>& squeezed = pane.view.squeezed;
  squeezed.clear();
  if (area.h < 330 || frame.ui.is_phone()) squeezed.insert({Part::options, Part::shape});
  if (area.h > 230) header(frame, area.take_top(frame.ui.target(30)));
  const CodePage page = code_page(frame);
  if (page.is_numbered && pane.run().totals().counts().nodes() == 0) {  // A program, but no tree.
    caption(frame, area);
    return story_panel(frame, area, page, outline_for(frame, {}));
  }
  if (shows_toggles(pane)) option_chips(frame, area);

  const bool has_story =
      frame.shows(Part::code) || frame.shows(Part::stack) || frame.shows(Part::log);
  Rect story = has_story ? take_story(frame, area, page) : Rect{};
  footer(frame, area, !frame.ui.presenting() || area.h > 620);
  if (frame.shows(Part::caption) || pane.why().inquiry() != nullptr) caption(frame, area);

  Stage stage = stage_of(frame, area);
  if (pane.view.front == Part::code && story.w == 0 && has_story)
    story = bring_story_forward(stage, area);
  if (stage.board.h == 0) squeezed.insert(Part::board);
  if (stage.tree.h == 0) squeezed.insert(Part::tree);
  if (story.w == 0) squeezed.insert({Part::code, Part::stack, Part::log});

  const Outline outline = outline_for(frame, stage.tree);
  if (stage.tree.h > 0) tree_panel(frame, stage.tree, outline);
  if (stage.path.h > 0) path_strip(frame, stage.path);
  if (story.w > 0) story_panel(frame, story, page, outline);
  if (pane.run().tree().unfinished()) frame.ui.request_frame();
  // Last, because an answer on the board can replace the run.
  if (stage.board.h > 0) board_panel(frame, stage.board, outline);
}

}  // namespace backtrack
