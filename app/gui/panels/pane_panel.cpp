// Lays out one pane, for any shape that the window gives it. From the top, a pane has its header,
// its switches, its pictures, the sentence and its footer.
#include "app/gui/panels/panels.hpp"
#include "visualizers/scene/key.hpp"
#include "visualizers/story/story_view.hpp"

namespace backtrack {
namespace {

/// A picture that is lower than this has no key.
constexpr float least_keyed_height = 230;
/// The back row needs a main picture of this height.
constexpr float least_projected_height = 352;

bool has_feedback(const PaneFrame& frame) {
  return frame.session.practice() != nullptr && !frame.session.practice()->feedback().text.empty();
}

Caption caption_on_show(const PaneFrame& frame) {
  if (has_feedback(frame)) return frame.session.practice()->feedback();
  if (frame.runner.is_running_for(frame.pane))
    return {"RUNNING", "The program is running. Stop keeps what it has so far.", EventKind::deepen};
  return frame.pane.commentary().caption();
}

float height_of_caption(const PaneFrame& frame, Rect area, std::string_view text) {
  const float height = frame.ui.scene().paragraph_height(area.w - 20, text, {sentence_size, {}});
  return std::min(caption_height(0) + height, area.h * 0.5F);
}

/// The caption takes the room that most sentences need, so that the picture stands still. Only a
/// longer sentence takes more.
float usual_caption_height(Rect area) {
  if (area.w > 1000) return caption_height(1) + 5;
  return caption_height(area.w > 480 || area.h < 400 ? 2 : 3);
}

/// Whether the board and the tree may both show in a pane that is too narrow to have them side by
/// side. A slide may speak of both. Otherwise three panes keep to one picture each.
bool may_stack(const PaneFrame& frame) {
  return frame.lecture != nullptr || (!frame.pane.view.front && !frame.ui.is_phone() &&
                                      frame.session.panes.visible().size() < 3);
}

Stage stage_of(const PaneFrame& frame, Rect area) {
  const Pane& pane = frame.pane;
  const ProblemView& board = pane.board();
  const Practice* practice = frame.session.practice();
  const bool usually_tree = practice != nullptr
                                ? practice->picture() == Part::tree
                                : board.tree.is_primary || pane.view.tree_mode != TreeMode::tree;
  return lay_out_stage(area, {.board = frame.wants(Part::board) && board.offers(pane.search(), 0),
                              .tree = frame.wants(Part::tree),
                              .tree_is_primary = board.tree.is_primary,
                              .board_is_tree = board.is_tree,
                              .tree_in_front = pane.view.front == Part::tree ||
                                               (usually_tree && pane.view.front != Part::board),
                              .may_stack = may_stack(frame),
                              .board_height = board.least_height(pane.search()),
                              .board_ratio = board.ratio,
                              .tree_needs_height = !pane.search().traits().is_depth_first,
                              .tree_needs_width = pane.search().traits().is_recorded});
}

/// The height that the footer can have before the pictures get too small.
float spare_height(const PaneFrame& frame, Rect area) {
  if (frame.wants(Part::caption)) area.take_bottom(usual_caption_height(area) + 8);
  const Stage whole = stage_of(frame, area);
  const bool is_stacked = whole.board.h > 0 && whole.tree.y > whole.board.y;
  if (is_stacked && frame.lecture != nullptr)
    return area.h - frame.pane.board().least_height(frame.pane.search()) - least_tree_height;
  return area.h - (frame.ui.presenting() ? least_projected_height + whole.sum.h : 290);
}

/// Draws the sentence and the footer, and takes their room off the bottom. An open question has the
/// room of both, so that asking moves nothing on the board.
void sentence_and_footer(const PaneFrame& frame, Rect& area) {
  const PaneFooter footer(frame, area.w, spare_height(frame, area));
  const Caption caption = caption_on_show(frame);
  const bool is_asked = frame.pane.why().inquiry() != nullptr;
  const std::string sentence = is_asked ? frame.pane.search().narrator().sentence() : caption.text;
  float height = footer.height();
  if (frame.wants(Part::caption))
    height += std::max(usual_caption_height(area), height_of_caption(frame, area, sentence)) + 4;
  const float answer = height_of_caption(frame, area, caption.text) + 4;
  const float row = frame.ui.target(Ui::chip_height);
  Rect room = area.take_bottom(is_asked ? std::max(height, answer + row) : height);
  area.take_bottom(4);

  if (is_asked) {
    inquiry_panel(frame, room.take_bottom(room.h >= answer + 2 * row ? 2 * row : row));
  } else {
    footer.draw(room.take_bottom(footer.height()));
  }
  if (!is_asked && !frame.wants(Part::caption)) return;
  room.take_bottom(4);
  Scene scene = frame.ui.scene();
  draw_caption(scene, room, caption);
  if (has_feedback(frame)) frame.ui.set_region("practice");
  frame.ui.paint(scene);
  frame.ui.set_region(fmt::format("pane {}", frame.index + 1));
}

/// The column for the code, if the pane has room for it beside the pictures.
Rect take_story(const PaneFrame& frame, Rect& area, const CodePage& page) {
  constexpr float least_stage = 554;
  const float widest =
      std::clamp(area.w - least_stage, 330.F, std::max(500.F, area.w * 0.36F) * page.scale);
  const float width = std::clamp(code_size(frame.ui.scene(), page).x, 330.F, widest);
  if (area.w < width + least_stage) return {};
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

/// A program that has made no calls has only its code and the sentence.
void program_without_tree(const PaneFrame& frame, Rect area, const CodePage& page) {
  review_panel(frame, area);
  const Caption caption = caption_on_show(frame);
  Scene scene = frame.ui.scene();
  draw_caption(scene,
               area.take_bottom(std::max(usual_caption_height(area),
                                         height_of_caption(frame, area, caption.text))),
               caption);
  frame.ui.paint(scene);
  area.take_bottom(4);
  story_panel(frame, area, page, outline_for(frame, {}));
}

}  // namespace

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

Rect usual_picture(Rect area) {
  if (area.h >= least_keyed_height) area.take_bottom(usual_key_height(area.w));
  return area;
}

Rect keyed_picture(Scene& scene, Rect area, const std::function<void(Rect)>& draw) {
  if (area.h >= least_keyed_height) return draw_with_key(scene, area, draw);
  draw(area);
  return area;
}

void pane_panel(const PaneFrame& frame, Rect area) {
  Pane& pane = frame.pane;
  area = area.inset(11, 5);
  const Rect header = area.take_top(frame.ui.target(30));
  std::set<Part>& left_out = pane.view.left_out;
  left_out.clear();
  for (std::size_t part = 0; part < part_names.size(); ++part) {
    if (!frame.wants(static_cast<Part>(part))) left_out.insert(static_cast<Part>(part));
  }
  if (area.h < 300) left_out.insert(Part::options);

  if (pane.search().traits().is_recorded && pane.run().totals().counts().nodes() == 0) {
    program_without_tree(frame, area, code_page(frame));
    return pane_header(frame, header, {area, area});
  }
  if (shows_toggles(pane)) option_switches(frame, area, area.w < 560);
  area.take_top(3);

  const CodePage page = code_page(frame);
  const bool has_story =
      frame.wants(Part::code) || frame.wants(Part::stack) || frame.wants(Part::log);
  Rect story = has_story ? take_story(frame, area, page) : Rect{};
  review_panel(frame, area);
  sentence_and_footer(frame, area);
  Stage stage = stage_of(frame, area);
  if (pane.view.front == Part::code && story.w == 0 && has_story)
    story = bring_story_forward(stage, area);
  if (stage.board.h == 0 && stage.sum.h == 0) left_out.insert(Part::board);
  if (stage.tree.h == 0) left_out.insert(Part::tree);
  if (story.w == 0) left_out.insert({Part::code, Part::stack, Part::log});
  if (pane.number_like_code(frame.language)) frame.ui.request_frame();

  const Outline outline = outline_for(frame, stage.tree);
  if (stage.tree.h > 0) tree_panel(frame, stage.tree, outline);
  if (stage.sum.h > 0) sum_panel(frame, stage.sum);
  if (story.w > 0) story_panel(frame, story, page, outline);
  if (pane.run().tree().unfinished()) frame.ui.request_frame();
  // These come last, because an answer on the board or an item of a menu can replace the run.
  if (stage.board.h > 0) board_panel(frame, stage.board, outline);
  pane_header(frame, header, stage);
}

}  // namespace backtrack
