// Random 4×4 grids, with their completions counted by trying every digit.
#include <set>

#include "tests/core/oracles/brute_force.hpp"

namespace backtrack {
namespace {

bool is_sudoku(std::string_view grid) {
  std::set<std::tuple<int, int, char>> seen;
  for (int cell = 0; cell < 16; ++cell) {
    if (grid[cell] == '.') continue;
    const int box = cell / 8 * 2 + cell % 4 / 2;
    for (const auto& [kind, unit] : {std::pair(0, cell / 4), {1, cell % 4}, {2, box}}) {
      if (!seen.emplace(kind, unit, grid[cell]).second) return false;
    }
  }
  return true;
}

Step completions(std::string grid) {
  const std::size_t blank = grid.find('.');
  if (!is_sudoku(grid)) return 0;
  if (blank == std::string::npos) return 1;
  Step count = 0;
  for (grid[blank] = '1'; grid[blank] <= '4'; ++grid[blank]) count += completions(grid);
  return count;
}

Case sudoku_case(Random& random) {
  std::string givens(16, '.');
  for (int tries = random.between(3, 9); tries > 0; --tries) {
    std::string more = givens;
    more[random.below(16)] = static_cast<char>('1' + random.below(4));
    if (is_sudoku(more)) givens = more;
  }
  return {.source = {givens},
          .solutions = [count = completions(givens)](const Settings&) { return count; },
          .accepts =
              [givens](const Answer& answer, const Settings&) {
                const auto& grid = std::get<std::string>(answer.solution);
                return is_sudoku(grid) &&
                       std::ranges::equal(givens, grid, [](char given, char digit) {
                         return digit >= '1' && digit <= '4' && (given == '.' || given == digit);
                       });
              }};
}

const Oracle sudoku_oracle("sudoku", sudoku_case);

}  // namespace
}  // namespace backtrack
