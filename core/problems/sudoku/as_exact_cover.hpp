// Sudoku as an exact cover: each empty cell needs a digit, and each unit needs each digit that it
// lacks. Writing a digit into a cell meets four of those needs.
#pragma once

#include "core/problems/exact_cover/exact_cover.hpp"
#include "core/problems/sudoku/narration.hpp"
#include "core/problems/sudoku/sudoku.hpp"

namespace backtrack::sudoku {

/// An item's key is a cell and `blank`, or a unit and a digit.
inline exact_cover::Need need_for(const Puzzle& puzzle, std::pair<int, int> key) {
  const auto [place, digit] = key;
  const Shape& shape = puzzle.shape;
  const std::string name = digit == blank ? shape.cell_name(place)
                                          : puzzle.symbol(digit) + " in " + shape.unit_name(place);
  exact_cover::Need need{name, (digit == blank ? "fill " : "put ") + name, {}};
  for (int i = 0; i < shape.side(); ++i)
    need.moves.push_back(digit == blank ? Move{place, i + 1}
                                        : Move{shape.cells_of(place)[i], digit});
  return need;
}

inline exact_cover::Matrix as_exact_cover(const std::shared_ptr<const Puzzle>& puzzle) {
  const Rules givens(puzzle, {});
  const Shape& shape = puzzle->shape;
  exact_cover::Matrix matrix;
  auto origin = std::make_shared<exact_cover::OriginOf<Puzzle>>(puzzle);

  std::map<int, int> item_of_cell;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (givens.digit_at(cell) != blank) continue;
    item_of_cell[cell] = matrix.item_count();
    matrix.items.push_back(shape.cell_name(cell));
    origin->item_keys.emplace_back(cell, blank);
  }
  std::map<std::pair<int, int>, int> item_of_need;
  for (int unit = 0; unit < shape.units(); ++unit) {
    for (int digit = 1; digit <= shape.side(); ++digit) {
      if (has(givens.held_by(unit), digit)) continue;
      item_of_need[{unit, digit}] = matrix.item_count();
      matrix.items.push_back(fmt::format("{}{}#{}", shape.unit_name(unit).front(),
                                         unit % shape.side() + shape.base(),
                                         puzzle->symbol(digit)));
      origin->item_keys.emplace_back(unit, digit);
    }
  }
  matrix.primary = matrix.item_count();

  for (const auto& [cell, cell_item] : item_of_cell) {
    for (const int digit : Members(givens.candidates(cell))) {
      std::vector<int> option{cell_item};
      for (const int unit : shape.units_of(cell)) option.push_back(item_of_need.at({unit, digit}));
      matrix.add_option(option);
      origin->moves.push_back({cell, digit});
      origin->move_names.push_back(move_name(givens, {cell, digit}));
    }
  }
  origin->restate = [puzzle](Numbering wanted) {
    return as_exact_cover(renumbered(*puzzle, wanted));
  };
  matrix.origin = std::move(origin);
  return matrix;
}

}  // namespace backtrack::sudoku
