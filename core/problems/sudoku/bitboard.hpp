// Cells and digits as bits, so that the rules can ask about many of them at once.
#pragma once

#include "core/problems/sudoku/grid.hpp"
#include "core/search/bits.hpp"

namespace backtrack::sudoku {

class CellSet {
 public:
  void flip(unsigned cell) { words_[cell / 64] ^= Bits{1} << cell % 64; }
  int first() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return 64 * word + lowest(words_[word]);
  }
  /// The first member in [first, end) that satisfies `wanted`, or -1.
  int find(int first, int end, auto wanted) const {
    for (int base = first / 64 * 64; base < end; base += 64) {
      const Bits range = first_bits(end - base) & ~first_bits(std::max(first - base, 0));
      for (const int offset : Members(words_[base / 64] & range)) {
        if (wanted(base + offset)) return base + offset;
      }
    }
    return -1;
  }
  void for_each(auto visit) const {
    for (int base = 0; base < max_cells; base += 64) {
      for (const int offset : Members(words_[base / 64])) visit(base + offset);
    }
  }
  bool operator==(const CellSet&) const = default;

 private:
  std::array<Bits, max_cells / 64> words_{};
};

/// For all digits at once, counts the cells of a unit that can take each: none, one or more.
struct PlaceCounts {
  Bits one_or_more = 0;
  Bits two_or_more = 0;

  void add(Bits digits) {
    two_or_more |= one_or_more & digits;
    one_or_more |= digits;
  }
};

}  // namespace backtrack::sudoku
