#include "visualizers/story/stage.hpp"

#include "visualizers/board/written_sum.hpp"

namespace backtrack {

Stage lay_out_stage(Rect area, const LayoutRequest& request) {
  if (!request.tree) return {.board = request.board ? area : Rect{}};
  if (!request.board) return {.tree = area};
  const Stage only_one = request.tree_in_front ? Stage{.tree = area} : Stage{.board = area};
  if (request.board_is_tree) return only_one;

  const float least_beside = !request.tree_is_primary ? 540 : request.tree_needs_height ? 660 : 760;
  const bool stacks = request.may_stack && area.h - least_tree_height >= request.board_height;
  const bool squeezes = request.may_stack && !stacks && !request.tree_is_primary && area.w >= 460;
  if (squeezes || (area.w >= least_beside && area.w > area.h * 1.1F)) {
    const float most =
        request.tree_is_primary ? area.w * 0.42F
        : request.tree_needs_width
            ? area.w * 0.38F
            : std::max(area.w * 0.5F, std::min(area.w - 240, 296 * request.board_ratio));
    const Rect board =
        area.take_left(std::min(most, std::max(area.h * request.board_ratio, 340.F)));
    area.take_left(14);
    return {board, area};
  }
  if (request.tree_is_primary && request.tree_in_front) {
    const Rect sum = area.take_bottom(area.h >= sum_height + least_tree_height ? sum_height : 0);
    return {.tree = area, .sum = sum};
  }
  if (stacks) {
    const Rect top =
        area.take_top(std::clamp(area.h * 0.56F, request.board_height, area.h - least_tree_height));
    area.take_top(4);
    return {top, area};
  }
  return only_one;
}

}  // namespace backtrack
