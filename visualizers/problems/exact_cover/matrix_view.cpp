// Draws the matrix, with a row for each option and a column for each item. What is covered fades.
#include "core/problems/exact_cover/names.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/marks.hpp"
#include "visualizers/problems/exact_cover/view.hpp"

namespace backtrack::exact_cover {
namespace {

class MatrixPainter {
 public:
  MatrixPainter(Scene& scene, Rect area, const LinkState& state)
      : scene_(scene),
        theme_(scene.theme()),
        state_(state),
        branching_(state.branching),
        names_(std::min(std::max(state.name_width(scene), 70.F), area.w * 0.45F)) {
    draw_board_heading(scene, area, state.change ? "" : branching_.heading(),
                       branching_.tone(theme_).strong);
    const Rect caption = area.take_bottom(18);
    area.take_left(names_);
    const float least_width = state.heading_width(scene);
    excerpt_ =
        state.excerpt(static_cast<int>(area.h / 17) - 2, static_cast<int>(area.w / least_width));
    const float rows = real(excerpt_.options.size());
    const float columns = real(excerpt_.items.size());
    cell_ = {std::min(area.w / columns, 110.F), std::min(area.h / (rows + 2), 52.F)};
    cell_ = {std::min(cell_.x, std::max(cell_.y * 1.8F, least_width)),
             std::min(cell_.y, cell_.x * 1.8F)};
    text_ =
        std::clamp(std::min(cell_.x / least_width * least_text, cell_.y * 0.7F), least_text, 22.F);
    grid_ = Rect::around(area.centre(), cell_.x * columns, cell_.y * rows);

    scene.add_to_key({"■", "chosen", theme_.guess.strong, "A row is an option: a set of items."});
    scene.add_to_key({"■", "possible", theme_.ink, "None of its items is covered yet."});
    scene.add_to_key({"■", "ruled out", theme_.faint, "It shares an item with a chosen option."});
    state.describe(scene, caption, excerpt_);
  }

  void paint(const HeatMap& heat) {
    for (int column = 0; column < std::ssize(excerpt_.items); ++column) paint_column(column, heat);
    for (int row = 0; row < std::ssize(excerpt_.options); ++row) paint_row(row);
    scene_.box(grid_).stroke(theme_.rule);
    scene_.inscribe({grid_.x - names_, grid_.bottom(), names_ - 6, cell_.y}, "ways left",
                    {least_text, theme_.muted, Font::regular, Align::right});

    const auto secondary = std::ranges::lower_bound(excerpt_.items, state_.matrix.primary);
    if (secondary != excerpt_.items.end()) {
      const float x = grid_.x + real(secondary - excerpt_.items.begin()) * cell_.x;
      scene_.line({x, grid_.y - cell_.y}, {x, grid_.bottom() + cell_.y}, theme_.muted, 1.5F)
          .dashed();
      scene_.add_to_key({"¦", "secondary to its right", theme_.muted,
                         "A secondary item may stay uncovered, but may not be covered twice."});
    }
    for (const Cause& cause : state_.why.causes.because) paint_clash(cause);
    const int focus = state_.change ? state_.change->item : branching_.item;
    if (const int column = excerpt_.column_of(focus); column >= 0) {
      scene_.box(column_rect(column).inset(0, -cell_.y), 3)
          .stroke(branching_.tone(theme_).strong, 3)
          .tag("focus");
    }
  }

 private:
  Rect column_rect(int column) const {
    return {grid_.x + real(column) * cell_.x, grid_.y, cell_.x, grid_.h};
  }

  std::optional<Rect> cell_of(int option, int item) const {
    const int row = excerpt_.row_of(option);
    const int column = excerpt_.column_of(item);
    if (row < 0 || column < 0) return std::nullopt;
    return Rect{column_rect(column).x, grid_.y + real(row) * cell_.y, cell_.x, cell_.y};
  }

  /// Joins a removed option to the chosen one that covers one of its items, in that item's column.
  void paint_clash(const Cause& cause) {
    const int shared = shared_item(state_.matrix, cause);
    const auto taker = cell_of(cause.move.value, shared);
    const auto loser = cell_of(cause.excludes.value, shared);
    if (!taker || !loser) return;
    const Color color = theme_.prune.strong;
    const float reach = std::min(cell_.x, cell_.y) * 0.42F;
    const Point gap = (loser->centre() - taker->centre()).unit() * reach;
    scene_.line(taker->centre() + gap, loser->centre(), color, reach > 10 ? 3 : 1.5F);
    scene_.circle(taker->centre(), reach * 1.1F)
        .stroke(theme_.ink, 2)
        .dashed(state_.is_chosen(cause.move.value) ? 0 : 4);
    scene_.cross(loser->centre(), reach * 0.7F, color);
    scene_.add_to_key({"✕", "covered at the ring", color});
  }

  /// Whether the picture is of the node that branches, and not of the links as they are.
  bool shows_branching() const { return !state_.change && branching_.item != no_item; }

  void paint_column(int column, const HeatMap& heat) {
    const int item = excerpt_.items[column];
    const Rect area = column_rect(column);
    const bool covered = shows_branching() ? branching_.covered[item] : !state_.is_linked(item);
    const int ways = shows_branching() ? branching_.ways_left[item] : state_.links().size(item);
    const std::string name = item_in_words(state_.matrix, item);
    if (covered && !heat.on()) scene_.box(area).fill(theme_.well).tag("covered", item);
    scene_.hotspot(
        {area.inset(0, -cell_.y),
         fmt::format("{}{}: {}", name, item >= state_.matrix.primary ? " (secondary)" : "",
                     covered ? "covered" : count_of(ways, "option") + " left")});
    heat.draw(scene_, item, area);
    const Rect header{area.x, area.y - cell_.y, area.w, cell_.y};
    if (state_.answerable) scene_.answer_spot(header, {item, -1}, name);
    if (cell_.y < least_text) return;
    scene_
        .label(header.inset(1, 0), item_heading(state_.matrix, item),
               {text_, covered ? theme_.faint : theme_.ink, Font::bold, Align::centre})
        .tag("header", item);
    if (covered || item >= state_.matrix.primary) return;
    scene_.inscribe({area.x, area.bottom(), area.w, cell_.y}, std::to_string(ways),
                    {text_, theme_.muted, Font::medium, Align::centre});
  }

  /// The colour of the option's ones, and of the band behind them if it stands out.
  Tone tone_of_row(int option) {
    if (state_.is_chosen(option)) {
      const Tone tone = state_.event.kind == EventKind::solution ? theme_.solution : theme_.guess;
      return {tone.strong, tone.strong.faded(0.16F)};
    }
    if (std::ranges::count(branching_.taken_back(), option) > 0) {
      scene_.add_to_key({"■", "taken back", theme_.guess.strong.faded(0.4F)});
      return {theme_.guess.strong.faded(0.4F), theme_.guess.strong.faded(0.07F)};
    }
    if (std::ranges::any_of(state_.why.causes.because,
                            [&](const Cause& cause) { return cause.excludes.value == option; }))
      return {theme_.prune.strong.faded(0.5F), theme_.prune.soft};
    const bool was_possible = shows_branching() && branching_.is_possible(option);
    if (branching_.outcome != Branching::Outcome::trying && shows_branching()
            ? was_possible
            : state_.is_live(option))
      return {theme_.ink, {}};
    if (!was_possible) return {theme_.faint.faded(0.4F), {}};
    scene_.add_to_key({"■", "ruled out by this choice", theme_.forced.strong});
    return {theme_.forced.strong, {}};
  }

  void paint_row(int row) {
    const int option = excerpt_.options[row];
    const Rect area{grid_.x, grid_.y + real(row) * cell_.y, grid_.w, cell_.y};
    const bool chosen = state_.is_chosen(option);
    const std::string name = option_in_words(state_.matrix, option);
    if (state_.answerable) scene_.answer_spot(area, {-1, option}, name);
    const Tone tone = tone_of_row(option);
    if (tone.soft.a > 0) scene_.box(area).fill(tone.soft).tag("band", option);
    if (cell_.y >= least_text + 2) {
      scene_.label({area.x - names_, area.y, names_ - 6, area.h}, state_.row_name(option),
                   {least_text, chosen ? tone.strong : theme_.muted, Font::regular, Align::right});
    }
    for (int node = state_.first_node(option); const int item : state_.matrix.option(option)) {
      // Part of the way through a cover, an option has left only some of its columns.
      const bool still_in =
          state_.change && state_.is_linked(node) && state_.is_linked(item) && !chosen;
      // Only a broken search has a live option that is missing from a column.
      const bool lost = !state_.change && state_.is_live(option) && !state_.is_linked(node);
      if (const auto cell = cell_of(option, item))
        lost ? paint_lost(*cell) : paint_one(*cell, node, still_in ? theme_.ink : tone.strong);
      ++node;
    }
  }

  void paint_lost(Rect cell) {
    scene_.cross(cell.centre(), std::min(cell.w, cell.h) * 0.25F, theme_.prune.strong);
    scene_.add_to_key({"✕", "lost from its column", theme_.prune.strong});
  }

  void paint_one(Rect cell, int node, Color color) {
    const float size = std::min(cell.w, cell.h) * 0.62F;
    scene_.box(Rect::around(cell.centre(), size, size), size * 0.25F).fill(color).tag("one", node);
    if (!state_.change || state_.change->node != node) return;
    scene_.box(cell, 3).stroke(theme_.forced.strong, 2.5F).tag("changing");
    scene_.add_to_key({"□", "its links change", theme_.forced.strong});
  }

  Scene& scene_;
  const Theme& theme_;
  const LinkState& state_;
  const Branching& branching_;
  float names_;  ///< The width of the options' names.
  LinkState::Excerpt excerpt_;
  Rect grid_;
  Point cell_;
  float text_;
};

}  // namespace

void draw_matrix(Scene& scene, Rect area, const LinkState& state, const HeatMap& heat) {
  MatrixPainter(scene, area, state).paint(heat);
}

}  // namespace backtrack::exact_cover
