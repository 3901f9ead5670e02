#include <algorithm>
#include <stdexcept>

#include "visualizers/boards/board.hpp"
#include "visualizers/boards/coloring_board.hpp"
#include "visualizers/boards/combination_sum_board.hpp"
#include "visualizers/boards/exact_cover/board.hpp"
#include "visualizers/boards/knapsack_board.hpp"
#include "visualizers/boards/partition_board.hpp"
#include "visualizers/boards/queens_board.hpp"
#include "visualizers/boards/sudoku_board.hpp"
#include "visualizers/boards/tiles_board.hpp"

namespace backtrack {

const Board& board_for(const Search& search) {
  static const std::vector<Board> catalog{
      sudoku_board(),    queens_board(),          knapsack_board(),    coloring_board(),
      partition_board(), combination_sum_board(), exact_cover_board(), tiles_board(),
  };
  const auto found =
      std::ranges::find_if(catalog, [&](const Board& board) { return board.draws(search); });
  if (found == catalog.end()) throw std::logic_error("this problem has no board in the catalog");
  return *found;
}

}  // namespace backtrack
