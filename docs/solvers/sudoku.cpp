// A 9×9 Sudoku solver, with the print lines that `backtrack check` reads.
//
//   g++ sudoku.cpp -o sudoku && ./sudoku PUZZLE | backtrack check sudoku PUZZLE -
#include <cstdio>
#include <string>

bool fits(const std::string& grid, int cell, char digit) {
  for (int other = 0; other < 81; ++other) {
    const bool same_row = other / 9 == cell / 9;
    const bool same_column = other % 9 == cell % 9;
    const bool same_box = other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3;
    if (grid[other] == digit && (same_row || same_column || same_box)) return false;
  }
  return true;
}

bool solve(std::string& grid, int cell) {
  if (cell == 81) {
    std::puts("solution");
    return true;
  }
  if (grid[cell] != '.') return solve(grid, cell + 1);
  for (char digit = '1'; digit <= '9'; ++digit) {
    if (!fits(grid, cell, digit)) continue;
    grid[cell] = digit;
    std::printf("choose %d %c\n", cell, digit);
    if (solve(grid, cell + 1)) return true;
    grid[cell] = '.';
    std::puts("unchoose");
  }
  return false;
}

int main(int argc, char** argv) {
  std::string grid = argc == 2 ? argv[1] : "";
  if (grid.size() != 81) {
    std::fputs("Give the 81 cells as one word, with . for a blank.\n", stderr);
    return 2;
  }
  std::puts(solve(grid, 0) ? grid.c_str() : "There is none.");
}
