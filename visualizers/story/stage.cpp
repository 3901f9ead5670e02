#include "visualizers/story/stage.hpp"

#include "visualizers/board/marks.hpp"
#include "visualizers/board/sum.hpp"

namespace backtrack {

Stage lay_out_stage(Rect area, const LayoutRequest& request) {
  constexpr float least_tree = 170;
  if (!request.tree) return {.board = request.board ? area : Rect{}};
  if (!request.board) return {.tree = area};

  const float least_beside = !request.tree_is_primary ? 590 : request.tree_needs_height ? 660 : 900;
  if (area.w >= least_beside && area.w > area.h * 1.2F) {
    const float most =
        request.tree_is_primary
            ? area.w * 0.42F
            : std::max(area.w * 0.5F, std::min(area.w - 240, 296 * request.board_ratio));
    const Rect board =
        area.take_left(std::min(most, std::max(area.h * request.board_ratio, 340.F)));
    area.take_left(14);
    return {board, area};
  }
  const float board = std::max(request.board_height, std::min(request.primary_height, area.w));
  if (request.tree_is_primary && !request.swapped) {
    // The board's strip shows its pieces as well as its sum, if the tree still has enough height.
    const float strip = area.h - std::max(request.primary_height, 280.F) >= sum_height + 84
                            ? sum_height + 84
                            : sum_height;
    if (area.h < strip + least_tree) return {.tree = area};
    const Rect sum = area.take_bottom(strip);
    return {sum, area};
  }
  if (!request.tree_is_primary && request.swapped) return {.tree = area};
  if (!request.tree_is_primary && area.h >= board + least_tree) {
    const Rect top = area.take_top(std::clamp(area.h * 0.54F, board, area.h - least_tree));
    area.take_top(4);
    return {top, area};
  }
  if (request.tree_if_one) return {.tree = area};
  const Rect path = area.take_bottom(area.h > 200 ? 22 : 0);
  return {.board = area, .path = path};
}

}  // namespace backtrack
