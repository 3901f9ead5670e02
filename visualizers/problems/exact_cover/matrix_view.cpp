// Draws the matrix, with a row for each option and a column for each item. What is covered fades.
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
        excerpt_(state.excerpt(std::min(static_cast<int>((area.h - 40) / 4), 64),
                               static_cast<int>((area.w - 24) / 2.5F))) {
    const std::string caption = state.caption(excerpt_);
    scene.inscribe(area.take_bottom(18),
                   caption.empty() ? "under each item: its options left" : caption,
                   {least_text, theme_.muted, Font::regular, Align::centre});
    const float rows = real(excerpt_.options.size());
    const float columns = real(excerpt_.items.size());
    cell_ = {std::min((area.w - 24) / columns, 62.F), std::min(area.h / (rows + 2), 52.F)};
    cell_ = {std::min(cell_.x, cell_.y * 1.8F), std::min(cell_.y, cell_.x * 1.8F)};
    text_ = std::clamp(std::min(cell_.x * 0.62F, cell_.y * 0.7F), least_text, 22.F);
    grid_ = Rect::around(area.centre(), cell_.x * columns, cell_.y * rows);
    if (has_text()) grid_.x += 10;
  }

  void paint(const HeatMap& heat) {
    for (int column = 0; column < std::ssize(excerpt_.items); ++column) paint_column(column, heat);
    for (int row = 0; row < std::ssize(excerpt_.options); ++row) paint_row(row);
    scene_.box(grid_).stroke(theme_.rule);

    const auto secondary = std::ranges::lower_bound(excerpt_.items, state_.matrix.primary);
    if (secondary != excerpt_.items.end()) {
      const float x = grid_.x + real(secondary - excerpt_.items.begin()) * cell_.x;
      scene_.line({x, grid_.y - cell_.y}, {x, grid_.bottom() + cell_.y}, theme_.muted, 1.5F)
          .dashed();
    }
    for (const Cause& cause : state_.why.causes.because) paint_clash(cause);
    const int focus = state_.change ? state_.change->item : state_.why.event.move.var;
    if (const int column = excerpt_.column_of(focus); column >= 0) {
      scene_.box(column_rect(column).inset(0, -cell_.y), 3)
          .stroke(tone_of(theme_, state_.why).strong, has_text() ? 3 : 1.2F)
          .tag("focus");
    }
  }

 private:
  bool has_text() const { return cell_.x >= 14 && cell_.y >= 16; }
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
    const auto items = state_.matrix.option(cause.excludes.value);
    const int shared = *std::ranges::find_first_of(items, state_.matrix.option(cause.move.value));
    const auto taker = cell_of(cause.move.value, shared);
    const auto loser = cell_of(cause.excludes.value, shared);
    if (!taker || !loser) return;
    const Color color = theme_.prune.strong;
    const float reach = std::min(cell_.x, cell_.y) * 0.42F;
    const Point gap = (loser->centre() - taker->centre()).unit() * reach;
    scene_.line(taker->centre() + gap, loser->centre(), color, has_text() ? 3 : 1);
    scene_.circle(taker->centre(), reach * 1.1F)
        .stroke(theme_.ink, has_text() ? 2.5F : 1)
        .dashed(state_.is_chosen(cause.move.value) ? 0 : 4);
    scene_.cross(loser->centre(), reach * 0.7F, color);
  }

  void paint_column(int column, const HeatMap& heat) {
    const int item = excerpt_.items[column];
    const Rect area = column_rect(column);
    const bool covered = !state_.is_linked(item);
    const std::string& name = state_.matrix.items[item];
    if (covered && !heat.on()) scene_.box(area).fill(theme_.well).tag("covered", item);
    scene_.hotspot(
        {area.inset(0, -cell_.y),
         fmt::format(
             "{}{}: {}", name, item >= state_.matrix.primary ? " (secondary)" : "",
             covered ? "covered" : count_of(state_.links().size(item), "option") + " left")});
    heat.draw(scene_, item, area);
    if (state_.answerable) {
      const float height = std::max(cell_.y, 14.F);
      scene_.answer_spot({area.x, area.y - height, area.w, height}, {item, -1}, "item " + name);
    }
    if (!has_text()) return;
    scene_
        .inscribe({area.x, area.y - cell_.y, area.w, cell_.y}, name,
                  {text_, covered ? theme_.faint : theme_.ink, Font::bold, Align::centre})
        .tag("header", item);
    const bool is_focus = item == state_.why.event.move.var;
    if (covered && !is_focus) return;
    const Links& links =
        is_focus && !state_.change ? rules_at(state_.why, state_.rules).links() : state_.links();
    scene_.inscribe({area.x, area.bottom(), area.w, cell_.y}, std::to_string(links.size(item)),
                    {text_ * 0.8F, theme_.muted, Font::regular, Align::centre});
  }

  void paint_row(int row) {
    const int option = excerpt_.options[row];
    const Rect area{grid_.x, grid_.y + real(row) * cell_.y, grid_.w, cell_.y};
    const bool chosen = state_.is_chosen(option);
    if (state_.answerable)
      scene_.answer_spot(area, {-1, option}, "option " + state_.matrix.option_name(option));
    const Tone tone = state_.event.kind == EventKind::solution ? theme_.solution : theme_.guess;
    const bool blocked = std::ranges::any_of(state_.why.causes.because, [&](const Cause& cause) {
      return cause.excludes.value == option;
    });
    if (blocked) scene_.box(area).fill(theme_.prune.soft);
    const Color color = blocked                  ? theme_.prune.strong.faded(0.5F)
                        : chosen                 ? tone.strong
                        : state_.is_live(option) ? theme_.ink
                                                 : theme_.faint.faded(0.4F);
    if (chosen) scene_.box(area).fill(tone.strong.faded(0.16F)).tag("chosen", option);
    if (has_text()) {
      scene_.inscribe({area.x - 24, area.y, 20, area.h}, std::to_string(option),
                      {text_ * 0.75F, chosen ? color : theme_.muted, Font::regular, Align::right});
    }
    for (int node = state_.first_node(option); const int item : state_.matrix.option(option)) {
      const int column = excerpt_.column_of(item);
      // Part of the way through a cover, an option has left only some of its columns.
      const bool still_in =
          state_.change && state_.is_linked(node) && state_.is_linked(item) && !chosen;
      // Only a broken search has a live option that is missing from a column.
      const bool lost = !state_.change && state_.is_live(option) && !state_.is_linked(node);
      if (column >= 0) {
        const Rect cell{column_rect(column).x, area.y, cell_.x, cell_.y};
        lost ? scene_.cross(cell.centre(), std::min(cell.w, cell.h) * 0.25F, theme_.prune.strong)
             : paint_one(cell, node, still_in ? theme_.ink : color);
      }
      ++node;
    }
  }

  void paint_one(Rect cell, int node, Color color) {
    if (has_text()) {
      const float size = std::min(cell.w, cell.h) * 0.62F;
      scene_.box(Rect::around(cell.centre(), size, size), size * 0.25F)
          .fill(color)
          .tag("one", node);
    } else {
      scene_.box(cell.inset(0.3F)).fill(color);
    }
    if (state_.change && state_.change->node == node)
      scene_.box(cell, 3).stroke(theme_.forced.strong, 2.5F).tag("changing");
  }

  Scene& scene_;
  const Theme& theme_;
  const LinkState& state_;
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
