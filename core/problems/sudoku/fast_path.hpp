// The fast path for plain backtracking in reading order, with no propagation.
// core/search/fast_path/fast_path.hpp says what a node must offer.
#pragma once

#include "core/problems/sudoku/bitboard.hpp"
#include "core/search/event.hpp"

namespace backtrack::sudoku {

/// Each empty cell has its own copy of the digits that its row, column and box still lack after it
/// is filled. The next empty cell of each unit reads that copy, so nothing ever has to be undone.
/// Bit 0 stands for the digit 1.
struct EmptyCell {
  int cell;
  std::array<const Bits*, 3> before;  ///< The `after` of the previous empty cell of each unit.
  std::array<Bits, 3> after;
};

/// A node of the fast path: the first empty cell, in a list that ends with cell -1.
struct FirstEmpty {
  EmptyCell* at;

  Bits legal() const { return *at->before[0] & *at->before[1] & *at->before[2]; }
  bool is_solved() const { return at->cell < 0; }
  Move move(int rank) const { return {at->cell, rank + 1}; }
  FirstEmpty child(Bits digit) const {
    at->after = {*at->before[0] ^ digit, *at->before[1] ^ digit, *at->before[2] ^ digit};
    return {at + 1};
  }
};

/// Links the empty cells into that list, and calls `run` on its first node. `held` is a copy of the
/// digits in each unit.
void run_in_reading_order(const Shape& shape, const CellSet& empty, auto held, auto run) {
  std::array<const Bits*, held.size()> latest{};
  for (int unit = 0; unit < shape.units(); ++unit)
    latest[unit] = &(held[unit] = ~held[unit] >> 1 & first_bits(shape.side()));
  std::array<EmptyCell, max_cells + 1> list;
  EmptyCell* end = list.data();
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
