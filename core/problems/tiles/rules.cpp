// The estimates h of sliding tiles, and the parity test. An estimate must never be too high, or the
// solution found might not be the shortest.
#include "core/problems/tiles/rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace backtrack::tiles {

int manhattan_distance(int from, int to, int side) {
  return std::abs(from / side - to / side) + std::abs(from % side - to % side);
}

int home_of(int tile, const Board& board, Goal goal) {
  if (!board.goal.empty())
    return static_cast<int>(std::ranges::find(board.goal, tile) - board.goal.begin());
  const int cells = board.side * board.side;
  return goal == Goal::blank_first ? tile : (tile + cells - 1) % cells;
}

int swaps_to_sort(const Board& board, Goal goal) {
  std::vector<int> tiles = board.tiles;
  int swaps = 0;
  for (int cell = 0; cell < board.side * board.side; ++cell) {
    for (; home_of(tiles[cell], board, goal) != cell; ++swaps) {
      std::swap(tiles[cell], tiles[home_of(tiles[cell], board, goal)]);
    }
  }
  return swaps;
}

/// Each move swaps the blank with a tile and takes the blank one step. So the swaps that would
/// sort the board and the blank's distance from home must be both even or both odd.
bool can_reach(const Board& board, Goal goal) {
  const auto blank_cell =
      static_cast<int>(std::ranges::find(board.tiles, blank) - board.tiles.begin());
  return swaps_to_sort(board, goal) % 2 ==
         manhattan_distance(blank_cell, home_of(blank, board, goal), board.side) % 2;
}

Rules::Rules(std::shared_ptr<const Board> board, Options options)
    : board_(std::move(board)), options_(options), offset_{-board_->side, -1, 1, board_->side} {
  const int side = board_->side;
  for (int tile = 0; tile < side * side; ++tile)
    homes_[tile] = static_cast<std::uint8_t>(home_of(tile, *board_, options.goal));
  auto gains = std::make_shared<Gains>();
  for (int cell = 0; cell < side * side; ++cell) {
    const std::array inside{cell >= side, cell % side > 0, cell % side < side - 1,
                            cell < side * (side - 1)};
    for (int direction = 0; direction < 4; ++direction) {
      if (!inside[direction]) continue;
      exits_[cell] |= static_cast<std::uint8_t>(bit(direction));
      for (int tile = 1; tile < side * side; ++tile)
        (*gains)[cell][tile][direction] = static_cast<std::int8_t>(
            tile_cost(tile, cell) - tile_cost(tile, cell + offset_[direction]));
    }
    tile_at_[cell] = board_->tiles[cell];
    if (tile_at_[cell] == blank) blank_ = cell;
    h_ += tile_cost(tile_at_[cell], cell);
  }
  for (int line = 0; line < side && options.heuristic == Heuristic::linear_conflict; ++line) {
    h_ += linear_conflicts(tile_at_, line, true) + linear_conflicts(tile_at_, line, false);
  }
  gains_ = std::move(gains);
  move_table_ = make_move_table();
  memory_.limit = h_;
}

int Rules::tile_cost(int tile, int cell) const {
  if (tile == blank || options_.heuristic == Heuristic::none) return 0;
  if (options_.heuristic == Heuristic::misplaced) return cell == home(tile) ? 0 : 1;
  return manhattan_distance(cell, home(tile), board_->side);
}

bool Rules::is_goal() const {
  for (int cell = 0; cell < board_->side * board_->side; ++cell) {
    if (home(tile_at_[cell]) != cell) return false;
  }
  return true;
}

/// The extra moves for one row or column. Tiles that belong in it cannot pass each other inside it.
/// So all but the longest increasing subsequence must step out and back in, at two moves each.
int Rules::linear_conflicts(const Cells& tiles, int line, bool is_row) const {
  const int side = board_->side;
  std::array<int, max_side> run_ends{};
  int longest = 0;
  int at_home_in_line = 0;
  for (int i = 0; i < side; ++i) {
    const int tile = tiles[is_row ? line * side + i : i * side + line];
    if (tile == blank || (is_row ? home(tile) / side : home(tile) % side) != line) continue;
    ++at_home_in_line;
    auto* const place = std::lower_bound(run_ends.data(), run_ends.data() + longest, home(tile));
    if (place == run_ends.data() + longest) ++longest;
    *place = home(tile);
  }
  return 2 * (at_home_in_line - longest);
}

int Rules::conflict_change(int from) const {
  // Only the line in which the tile belongs can change, and only as the tile crosses it.
  const int side = board_->side;
  const bool is_row = std::abs(from - blank_) == side;
  const int line = is_row ? home(tile_at_[from]) / side : home(tile_at_[from]) % side;
  Cells after = tile_at_;
  std::swap(after[from], after[blank_]);
  return linear_conflicts(after, line, is_row) - linear_conflicts(tile_at_, line, is_row);
}

}  // namespace backtrack::tiles
