// The geometry of a Sudoku. A unit is a row, a column or a box; each must hold every digit once.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/search/numbering.hpp"

namespace backtrack::sudoku {

inline constexpr int max_side = 16;
inline constexpr int max_cells = max_side * max_side;
inline constexpr int blank = 0;

enum class UnitKind : std::uint8_t { row, column, box };

/// Cells are numbered row by row from 0. Units are numbered rows first, then columns, then boxes.
class Shape {
 public:
  static bool is_valid_side(int side) { return side == 4 || side == 6 || side == 9 || side == 16; }
  explicit Shape(int side);

  int side() const { return side_; }
  int cells() const { return side_ * side_; }
  int units() const { return 3 * side_; }
  int box_height() const { return box_height_; }
  int box_width() const { return side_ / box_height_; }

  /// The cell's row, column and box.
  const std::array<std::uint8_t, 3>& units_of(int cell) const { return units_of_[cell]; }
  std::span<const std::uint8_t> cells_of(int unit) const {
    return std::span(cells_of_[unit]).first(static_cast<std::size_t>(side_));
  }
  UnitKind kind_of(int unit) const { return static_cast<UnitKind>(unit / side_); }
  /// The first unit that holds both cells.
  std::optional<int> shared_unit(int one, int other) const;

  /// The number that names give to the first row, column and box.
  int base() const { return base_; }
  void renumber(Numbering numbering) { base_ = base_of(numbering, 1); }
  std::string cell_name(int cell) const;  ///< "r3c4"
  std::string unit_name(int unit) const;  ///< "column 4"

 private:
  int side_;
  int box_height_;
  int base_ = 1;
  std::array<std::array<std::uint8_t, 3>, max_cells> units_of_{};
  std::array<std::array<std::uint8_t, max_side>, std::size_t{3} * max_side> cells_of_{};
};

struct Puzzle {
  Shape shape;
  std::vector<int> givens;  ///< A digit from 1, or `blank`, for each cell.
  std::string symbols;      ///< How the input wrote the digits 1, 2, 3 ...

  std::string symbol(int digit) const { return {symbols[digit - 1]}; }
};

std::shared_ptr<const Puzzle> renumbered(Puzzle puzzle, Numbering numbering);
/// "1234" for side 4; letters follow 9.
std::string usual_symbols(int side);
/// Every pair of cells that hold the same digit in one unit.
std::vector<std::pair<int, int>> clashes(const Shape& shape, std::span<const int> digits);

}  // namespace backtrack::sudoku
