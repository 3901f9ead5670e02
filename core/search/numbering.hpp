// What the rows and columns of a board are counted from, wherever they are put into words.
#pragma once

#include <cstdint>

namespace backtrack {

/// Files and the command line count the queens' rows from 0 and a Sudoku's from 1. The screen
/// counts both from 1, or else like the code or the trace that is on show. A `Move` never changes.
enum class Numbering : std::uint8_t { as_in_files, from_zero, from_one };

constexpr Numbering counting_from(int base) {
  return base == 0 ? Numbering::from_zero : Numbering::from_one;
}

/// The number of the first row, for a problem whose files give it the number `in_files`.
constexpr int base_of(Numbering numbering, int in_files) {
  if (numbering == Numbering::as_in_files) return in_files;
  return numbering == Numbering::from_one ? 1 : 0;
}

}  // namespace backtrack
