// The queens' lines of attack as bits, so that a few shifts find all the safe columns of a row.
#pragma once

#include <array>

#include "core/problems/queens/queens.hpp"
#include "core/search/bits.hpp"

namespace backtrack::queens {

/// The occupied diagonals of one direction. A board has up to 127, so they take two words.
class Diagonals {
 public:
  void flip(unsigned diagonal) { words_[diagonal / 64] ^= Bits{1} << diagonal % 64; }
  /// The 64 diagonals that start at `first`, which must be below 64.
  Bits from(int first) const { return words_[0] >> first | words_[1] << 1 << (63 - first); }
  bool operator==(const Diagonals&) const = default;

 private:
  std::array<Bits, 2> words_{};
};

/// What matters to one row: the columns that are free, and those that a falling or rising diagonal
/// attacks. It is also the node of the fast path (core/search/fast_path/fast_path.hpp).
struct RowView {
  Bits free_columns;
  Bits falling;
  Bits rising;
  int row;

  Bits legal() const { return free_columns & ~(falling | rising); }
  bool is_solved() const { return free_columns == 0; }
  Move move(int column) const { return {row, column}; }
  RowView child(Bits queen) const {
    return {free_columns ^ queen, (falling | queen) << 1, (rising | queen) >> 1, row + 1};
  }
};

/// The whole board.
struct Bitboard {
  Bits empty_rows;
  Bits free_columns = empty_rows;
  Diagonals rising = {};   ///< Numbered by column + row.
  Diagonals falling = {};  ///< Numbered by column - row.

  /// Marks or unmarks the four lines through a square.
  void flip(Move queen) {
    const auto [row, column] = queen;
    empty_rows ^= bit(row);
    free_columns ^= bit(column);
    rising.flip(column + row);
    falling.flip(column - row + max_size - 1);
  }
  RowView seen_from(int row) const {
    return {free_columns, falling.from(max_size - 1 - row), rising.from(row), row};
  }
  bool operator==(const Bitboard&) const = default;
};

}  // namespace backtrack::queens
