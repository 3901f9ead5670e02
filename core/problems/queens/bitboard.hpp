// The queens' lines of attack as bits, so that a few shifts find all the safe columns of a row.
#pragma once

#include <array>

#include "core/problems/queens/queens.hpp"
#include "core/search/bits.hpp"

namespace backtrack::queens {

/// The occupied diagonals of one direction. There are twice as many as fit in a word.
class Diagonals {
 public:
  void flip(unsigned diagonal) { words_[diagonal / 64] ^= Bits{1} << diagonal % 64; }
  /// The 64 diagonals from `first` on, which is below 64.
  [[nodiscard]] Bits from(int first) const {
    return words_[0] >> first | words_[1] << 1 << (63 - first);
  }
  bool operator==(const Diagonals&) const = default;

 private:
  std::array<Bits, 2> words_{};
};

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
  [[nodiscard]] Bits safe_columns(int row) const {
    return free_columns & ~(rising.from(row) | falling.from(max_size - 1 - row));
  }
  bool operator==(const Bitboard&) const = default;
};

}  // namespace backtrack::queens
