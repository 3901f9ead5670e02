#include "visualizers/export/sheet.hpp"

#include <fmt/format.h>

#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"
#include "visualizers/scene/key.hpp"
#include "visualizers/story/story_view.hpp"
#include "visualizers/tree/tree_view.hpp"

namespace backtrack {
namespace {

constexpr float sheet_margin = 18;
constexpr float heading_height = 52;
constexpr float footing_height = 88;
constexpr float sheet_key_height = 60;
constexpr Point sheet_board{440, 420};
constexpr float least_sheet_width = 560;

float film_tree_width(Subject subject) { return subject == Subject::tree ? 800 : 520; }

void sheet_heading(Scene& scene, Rect area, const SheetInput& input) {
  const Counts& counts = input.search.counts();
  scene.label(area.take_top(24), input.title, {18, scene.theme().ink, Font::bold});
  scene.label(area.take_top(22),
              input.worksheet
                  ? "Label each node with its choice, and each ✕ with the candidate refused."
                  : fmt::format("Step {} · {} · {} tried · {}", with_commas(counts.steps()),
                                count_of(counts.nodes(), "node"), with_commas(counts.tried()),
                                count_of(counts.solutions(), "solution")),
              {14, scene.theme().muted});
}

void draw_sheet_board(Scene& scene, Rect area, const SheetInput& input) {
  const std::vector<Event> tried =
      input.worksheet || input.answer ? std::vector<Event>() : tried_at(input.outline);
  draw_board(scene, {.search = input.answer ? *input.answer : input.search,
                     .area = area.inset(8, 4),
                     .tried = tried,
                     .view = input.board_view,
                     .explanation = input.answer ? nullptr : input.why});
}

/// Lays out a sheet whose tree has the size `tree`, and calls `paint_tree(scene, area)` to draw it.
Sheet compose(Scene scene, const SheetInput& input, Point tree, auto paint_tree) {
  const bool has_board = input.subject != Subject::tree;
  const bool has_tree = input.subject != Subject::board;
  const Point board = has_board ? sheet_board : Point{};
  if (!has_tree) tree = {};
  const Point size{
      std::ceil(std::max(board.x + tree.x + sheet_margin, least_sheet_width) + 2 * sheet_margin),
      std::ceil(std::max(board.y, tree.y) + heading_height + sheet_key_height + footing_height +
                2 * sheet_margin)};

  Rect area = Rect{0, 0, size.x, size.y}.inset(sheet_margin);
  const Rect heading = area.take_top(heading_height);
  Rect footing = area.take_bottom(footing_height);
  // The pictures share one key. They keep their size however long that is.
  Rect right = Rect(area).take_top(area.h - sheet_key_height);
  Rect left = right.take_left(!has_tree ? area.w : has_board ? board.x + sheet_margin : 0);
  left = left.take_top(board.y);
  draw_with_key(scene, area, [&](Rect /*room*/) {
    if (has_tree) {
      paint_tree(scene, right);
      // Scenes do not clip, so whatever spills out of the tree's area is painted over.
      for (const Rect edge : {Rect{0, 0, size.x, right.y}, Rect{0, 0, right.x, size.y},
                              Rect{0, right.bottom(), size.x, size.y - right.bottom()}})
        scene.box(edge).fill(scene.theme().card);
    }
    if (has_board) draw_sheet_board(scene, left, input);
  });
  sheet_heading(scene, heading, input);

  draw_caption(scene, footing.take_left(1000).take_bottom(footing_height - 10),
               !input.why              ? caption_of(input.search)
               : input.search.at_end() ? closing_caption(input.search, input.answer && has_board)
                                       : caption_of(input.search, *input.why));
  return {std::move(scene), size};
}

}  // namespace

Sheet ladder_sheet(Scene scene, std::string_view about, std::span<const NamedRun> rungs) {
  const Point size{1280, 2 * sheet_margin + heading_height + 150 * real(rungs.size())};
  Rect area = Rect{0, 0, size.x, size.y}.inset(sheet_margin + 8, sheet_margin);
  Rect heading = area.take_top(heading_height + 4);
  const Theme& theme = scene.theme();
  scene.label(heading.take_top(28), ladder_title, {24, theme.ink, Font::bold});
  scene.label(heading.take_right(560), ladder_key, {15, theme.muted, Font::regular, Align::right});
  scene.label(heading, about, {15, theme.muted});
  draw_ladder(scene, area, rungs, rungs.size());
  return {std::move(scene), size};
}

Sheet still_sheet(Scene scene, const SheetInput& input) {
  TreeInput tree{input.outline, input.grown, tree_look(input.grown), {}};
  tree.medium = input.worksheet ? TreeMedium::worksheet : TreeMedium::paper;
  const Point size = natural_size(scene, tree);
  return compose(std::move(scene), input, size, [&](Scene& target, Rect area) {
    tree.area = {area.centre().x - size.x / 2, area.y, size.x, size.y};
    draw_tree(target, tree);
  });
}

Sheet film_sheet(Scene scene, const SheetInput& input) {
  return compose(std::move(scene), input, {film_tree_width(input.subject), sheet_board.y},
                 [&](Scene& target, Rect area) {
                   draw_tree(target, {input.outline, input.grown, tree_look(input.grown), area});
                 });
}

OutlineLimits film_limits(const Search& search, Subject subject) {
  return limits_for({0, 0, film_tree_width(subject), sheet_board.y}, search, tree_look(search));
}

}  // namespace backtrack
