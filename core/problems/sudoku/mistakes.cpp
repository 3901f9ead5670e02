#include "core/catalog/forgetting.hpp"
#include "core/problems/sudoku/narration.hpp"
#include "core/problems/sudoku/sudoku.hpp"

namespace backtrack::sudoku {

std::vector<Mistake> mistakes() {
  return {forgetting_to_unchoose<Rules>("6x6", {{"pick", "first"}, {"propagate", "none"}}),
          forgetting_forced_moves<Rules>("hard", "naked")};
}

}  // namespace backtrack::sudoku
