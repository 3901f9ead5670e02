#include "core/problems/tiles/rules.hpp"

namespace backtrack::tiles {

std::shared_ptr<const MoveTable> Rules::make_move_table() const {
  const int cells = board_->side * board_->side;
  if (cells > most_packed_cells || options_.heuristic != Heuristic::manhattan) return nullptr;
  Bits goal = 0;
  for (int tile = 1; tile < cells; ++tile) goal |= static_cast<Bits>(tile) << 4 * home(tile);

  const auto all = std::make_shared<MoveTable>();
  for (int cell = 0; cell < cells; ++cell) {
    for (int way_back = 0; way_back < 4; ++way_back) {
      MoveList& list = (*all)[cell][way_back];
      list = {.goal = goal, .blank_shift = static_cast<std::uint8_t>(4 * cell)};
      for (int direction = 0; direction < 4; ++direction) {
        if (direction == way_back || !has(exits_[cell], direction)) continue;
        const int from = cell + offset_[direction];
        list.all |= static_cast<std::uint8_t>(bit(list.width));
        MoveList::Exit& exit = list.exits[list.width++];
        exit = {&(*all)[from][opposite(direction)], 0, static_cast<std::uint8_t>(4 * from),
                static_cast<std::uint8_t>(direction)};
        for (int tile = 1; tile < cells; ++tile) {
          if ((*gains_)[cell][tile][direction] < 0)
            exit.homeward |= static_cast<std::uint16_t>(bit(tile));
        }
      }
    }
  }
  return all;
}

PackedBoard Rules::packed() const {
  Bits tiles = 0;
  for (int cell = 0; cell < board_->side * board_->side; ++cell)
    tiles |= static_cast<Bits>(tile_at_[cell]) << 4 * cell;
  return {tiles, &(*move_table_)[blank_][lowest(memory_.way_back)], (memory_.limit - g_ - h_) / 2};
}

}  // namespace backtrack::tiles
