#include "visualizers/story/stage.hpp"

#include "visualizers/boards/marks.hpp"

namespace backtrack {

Stage lay_out_stage(Rect area, const StageWish& wish) {
  constexpr float least_tree = 170;
  if (!wish.tree) return {.board = wish.board ? area : Rect{}};
  if (!wish.board) return {.tree = area};

  const float least_beside = !wish.tree_is_hero ? 590 : wish.tree_needs_height ? 660 : 900;
  if (area.w >= least_beside && area.w > area.h * 1.2F) {
    const float most =
        wish.tree_is_hero ? area.w * 0.42F
                          : std::max(area.w * 0.5F, std::min(area.w - 240, 296 * wish.board_ratio));
    const Rect board = area.take_left(std::min(most, std::max(area.h * wish.board_ratio, 340.F)));
    area.take_left(14);
    return {board, area};
  }
  const float board = std::max(wish.board_height, std::min(wish.hero_height, area.w));
  if (wish.tree_is_hero && !wish.swapped) {
    // The pieces come too, if the tree keeps plenty.
    const float strip = area.h - std::max(wish.hero_height, 280.F) >= sum_height + 84
                            ? sum_height + 84
                            : sum_height;
    if (area.h < strip + least_tree) return {.tree = area};
    const Rect sum = area.take_bottom(strip);
    return {sum, area};
  }
  if (!wish.tree_is_hero && wish.swapped) return {.tree = area};
  if (!wish.tree_is_hero && area.h >= board + least_tree) {
    const Rect top = area.take_top(std::clamp(area.h * 0.54F, board, area.h - least_tree));
    area.take_top(4);
    return {top, area};
  }
  if (wish.tree_if_one) return {.tree = area};
  const Rect path = area.take_bottom(area.h > 200 ? 22 : 0);
  return {.board = area, .path = path};
}

}  // namespace backtrack
