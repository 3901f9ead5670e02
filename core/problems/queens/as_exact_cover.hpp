// N-Queens as an exact cover: each row and column needs a queen. A diagonal may have one or none,
// which makes the diagonals secondary items.
#pragma once

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/problems/queens/narration.hpp"

namespace backtrack::queens {

/// An item's key is its kind, which is one of `r`, `c`, `/` and `\`, and its number from 0.
inline exact_cover::Need need_for(const Board& board, std::pair<int, int> key) {
  const auto [kind, number] = key;
  if (kind != 'r' && kind != 'c')
    return {fmt::format("{} diagonal {}", kind == '/' ? "rising" : "falling", number + board.base),
            "use that diagonal",
            {}};
  const std::string name =
      fmt::format("{} {}", kind == 'r' ? "row" : "column", number + board.base);
  exact_cover::Need need{name, "put a queen in " + name, {}};
  for (int i = 0; i < board.size; ++i)
    need.moves.push_back(kind == 'r' ? Move{number, i} : Move{i, number});
  return need;
}

inline exact_cover::Matrix as_exact_cover(const std::shared_ptr<const Board>& board) {
  const Rules pinned(board, {});
  const int size = board->size;
  exact_cover::Matrix matrix;
  auto origin = std::make_shared<exact_cover::OriginOf<Board>>(board);
  std::map<std::pair<char, int>, int> item_of;
  const auto add_item = [&](char kind, int number) {
    item_of[{kind, number}] = matrix.item_count();
    matrix.items.push_back(fmt::format("{}{}", kind, number + board->base));
    origin->item_keys.emplace_back(kind, number);
  };

  for (int row = 0; row < size; ++row) {
    if (pinned.column_of(row) == no_queen) add_item('r', row);
  }
  for (int column = 0; column < size; ++column) {
    if (std::ranges::count(board->pinned, column, &Move::value) == 0) add_item('c', column);
  }
  matrix.primary = matrix.item_count();
  for (const char kind : {'/', '\\'}) {
    for (int diagonal = 0; diagonal < 2 * size - 1; ++diagonal) add_item(kind, diagonal);
  }

  for (int row = 0; row < size; ++row) {
    if (pinned.column_of(row) != no_queen) continue;
    for (const int column : Members(pinned.safe_columns(row))) {
      matrix.add_option(std::array{item_of.at({'r', row}), item_of.at({'c', column}),
                                   item_of.at({'/', row + column}),
                                   item_of.at({'\\', size - 1 - row + column})});
      origin->moves.push_back({row, column});
      origin->move_names.push_back(move_name(pinned, {row, column}));
    }
  }
  origin->restate = [board](Numbering wanted) {
    return as_exact_cover(renumbered(*board, wanted));
  };
  matrix.origin = std::move(origin);
  return matrix;
}

}  // namespace backtrack::queens
