// Cells and digits as bits, so that the rules can ask about many of them at once.
#pragma once

#include "core/problems/sudoku/grid.hpp"
#include "core/search/bits.hpp"
#include "core/search/event.hpp"

namespace backtrack::sudoku {

class CellSet {
 public:
  void flip(unsigned cell) { words_[cell / 64] ^= Bits{1} << cell % 64; }
  [[nodiscard]] int first() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return 64 * word + lowest(words_[word]);
  }
  /// The first member from `first` on, and before `end`, that satisfies `wanted`; or -1.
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

/// Counts the places of all digits at once, as far as two.
struct Places {
  Bits one_or_more = 0;
  Bits two_or_more = 0;

  void add(Bits digits) {
    two_or_more |= one_or_more & digits;
    one_or_more |= digits;
  }
};

/// An empty cell reads the digits that its row, column and box lack where the previous empty cell
/// of each has written them. So there is nothing to undo. Bit 0 stands for the digit 1.
struct Relay {
  int cell;
  std::array<const Bits*, 3> before;
  std::array<Bits, 3> after;
};

/// A node of the fast path: the first empty cell, in a list that ends with cell -1.
struct FirstEmpty {
  Relay* at;

  [[nodiscard]] Bits legal() const { return *at->before[0] & *at->before[1] & *at->before[2]; }
  [[nodiscard]] bool is_solved() const { return at->cell < 0; }
  [[nodiscard]] Move move(int rank) const { return {at->cell, rank + 1}; }
  [[nodiscard]] FirstEmpty child(Bits digit) const {
    at->after = {*at->before[0] ^ digit, *at->before[1] ^ digit, *at->before[2] ^ digit};
    return {at + 1};
  }
};

void run_relay(const Shape& shape, const CellSet& empty, auto held, auto run) {
  std::array<const Bits*, held.size()> latest{};
  for (int unit = 0; unit < shape.units(); ++unit)
    latest[unit] = &(held[unit] = ~held[unit] >> 1 & first_bits(shape.side()));
  std::array<Relay, max_cells + 1> list;
  Relay* end = list.data();
  empty.for_each([&](int cell) {
    for (int kind = 0; kind < 3; ++kind)
      end->before[kind] = std::exchange(latest[shape.units_of(cell)[kind]], &end->after[kind]);
    end++->cell = cell;
  });
  const Bits none = 0;
  *end = {-1, {&none, &none, &none}, {}};
  run(FirstEmpty{list.data()}, shape.side());
}

}  // namespace backtrack::sudoku
