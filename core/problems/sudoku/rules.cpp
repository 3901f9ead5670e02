// Sudoku's heuristics: propagation, the choice of a cell, and the order of its digits.
#include "core/problems/sudoku/rules.hpp"

#include <climits>

#include "core/search/random.hpp"

namespace backtrack::sudoku {

Rules::Rules(std::shared_ptr<const Puzzle> puzzle, Options options)
    : puzzle_(std::move(puzzle)),
      options_(options),
      all_digits_(first_bits(shape().side()) << 1),
      empty_count_(shape().cells()) {
  for (int cell = 0; cell < shape().cells(); ++cell) {
    empty_[cell / 64] |= bit(cell % 64);
    if (const int given = puzzle_->givens[cell]; given != blank) play({cell, given});
  }
  for (int cell = 0, left = empty_count_; left > 0; ++cell) {
    if (digit_at_[cell] == blank) blanks_from_end_[--left] = static_cast<std::uint8_t>(cell);
  }
}

int Rules::find_empty(int first, int end, auto wanted) const {
  for (int base = first / 64 * 64; base < end; base += 64) {
    const Bits range = first_bits(end - base) & ~first_bits(std::max(first - base, 0));
    for (const int offset : Members(empty_[base / 64] & range)) {
      if (wanted(base + offset)) return base + offset;
    }
  }
  return -1;
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> cells;
  for (int cell = 0; cell < shape().cells(); ++cell) {
    if (digit_at_[cell] == blank) cells.push_back(cell);
  }
  return cells;
}

Finding Rules::propagate() {
  const Finding naked = naked_single();
  if (naked.kind != Finding::Kind::branch || options_.propagate == Propagate::naked) return naked;
  return hidden_single();
}

/// Sweeps on from the last cell filled, round to the start, for a cell with one candidate or none.
Finding Rules::naked_single() {
  const auto is_settled = [this](int cell) { return without_lowest(candidates(cell)) == 0; };
  int cell = find_empty(memory_.sweep, shape().cells(), is_settled);
  if (cell < 0) cell = find_empty(0, memory_.sweep, is_settled);
  memory_.sweep = cell + 1;
  if (cell < 0) return Finding::branch();
  if (candidates(cell) == 0) return Finding::cut(Reason::wipeout, {cell, -1});
  return Finding::forced({cell, lowest(candidates(cell))}, Reason::naked_single);
}

/// Looks through the units for a digit that has one place left, or none.
Finding Rules::hidden_single() {
  std::array<std::uint32_t, max_cells> open{};  // Each cell's candidates; none if it is filled.
  find_empty(0, shape().cells(), [&](int cell) {
    open[cell] = static_cast<std::uint32_t>(candidates(cell));
    return false;
  });

  for (int unit = 0; unit < shape().units(); ++unit) {
    Bits once = 0;
    Bits twice = 0;
    for (const int cell : shape().cells_of(unit)) {
      twice |= once & open[cell];
      once |= open[cell];
    }
    const Bits scarce = all_digits_ & ~held_[unit] & ~twice;
    if (scarce == 0) continue;
    memory_.unit = unit;
    if (const Bits homeless = scarce & ~once; homeless != 0) {
      return Finding::cut(Reason::wipeout, {-1, lowest(homeless)});
    }
    const int digit = lowest(scarce);
    for (const int cell : shape().cells_of(unit)) {
      if (has(open[cell], digit)) {
        return Finding::forced({cell, digit}, Reason::hidden_single);
      }
    }
  }
  return Finding::branch();
}

int Rules::cell_with_fewest() const {
  // Propagation leaves no cell with under two candidates, so two cannot be beaten.
  const int unbeatable = options_.propagate == Propagate::none ? 0 : 2;
  int best_cell = 0;
  int fewest = INT_MAX;
  find_empty(0, shape().cells(), [&](int cell) {
    if (const int count = size_of(candidates(cell)); count < fewest) {
      best_cell = cell;
      fewest = count;
    }
    return fewest == unbeatable;
  });
  return best_cell;
}

/// The next digit under a value order other than ascending.
int Rules::preferred(const Choices& choices) const {
  if (options_.values == Values::random) {
    Random random(options_.seed);
    for (int unit = 0; unit < shape().units(); ++unit) random.stir(held_[unit]);
    return random.stir(choices.untried).member_of(choices.untried);
  }
  // Illegal digits rank last.
  int best = lowest(choices.untried);
  int least = INT_MAX;
  for (const int digit : Members(choices.untried & choices.legal)) {
    if (const int removed = candidates_removed({choices.cell, digit}); removed < least) {
      best = digit;
      least = removed;
    }
  }
  return best;
}

/// How many other empty cells would lose the move's digit as a candidate.
int Rules::candidates_removed(Move move) const {
  int removed = 0;
  for (const int unit : shape().units_of(move.var)) {
    for (const int peer : shape().cells_of(unit)) {
      const bool first_meeting = peer != move.var && shape().shared_unit(peer, move.var) == unit;
      if (first_meeting && digit_at_[peer] == blank && has(candidates(peer), move.value)) ++removed;
    }
  }
  return removed;
}

}  // namespace backtrack::sudoku
