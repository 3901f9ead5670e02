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
    empty_.flip(cell);
    if (const int given = puzzle_->givens[cell]; given != blank) play({cell, given});
  }
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> cells;
  empty_.for_each([&](int cell) { cells.push_back(cell); });
  return cells;
}

[[gnu::noinline, gnu::flatten]] NodeStatus Rules::propagate() {
  const NodeStatus naked = find_naked_single();
  if (naked.kind != NodeStatus::Kind::branch || options_.propagate == Propagate::naked)
    return naked;
  return find_hidden_single();
}

/// Looks for a cell with one candidate or none. It starts after the last cell that it filled, and
/// wraps round to the top.
NodeStatus Rules::find_naked_single() {
  const auto has_at_most_one = [this](int cell) { return without_lowest(candidates(cell)) == 0; };
  int cell = empty_.find(memory_.scan_from, shape().cells(), has_at_most_one);
  if (cell < 0) cell = empty_.find(0, memory_.scan_from, has_at_most_one);
  memory_.scan_from = cell + 1;
  if (cell < 0) return NodeStatus::branch();
  if (candidates(cell) == 0) return NodeStatus::cut(Reason::wipeout, {cell, -1});
  return NodeStatus::forced({cell, lowest(candidates(cell))}, Reason::naked_single);
}

/// Looks through the units for a digit that has one place left, or none.
NodeStatus Rules::find_hidden_single() {
  std::array<std::uint32_t, max_cells> open{};  // Each cell's candidates; none if it is filled.
  empty_.for_each([&](int cell) { open[cell] = static_cast<std::uint32_t>(candidates(cell)); });

  for (int unit = 0; unit < shape().units(); ++unit) {
    PlaceCounts places;
    for (const int cell : shape().cells_of(unit)) places.add(open[cell]);
    const Bits scarce = all_digits_ & ~held_[unit] & ~places.two_or_more;
    if (scarce == 0) continue;
    memory_.unit = unit;
    if (const Bits without_place = scarce & ~places.one_or_more; without_place != 0)
      return NodeStatus::cut(Reason::wipeout, {-1, lowest(without_place)});
    const int digit = lowest(scarce);
    for (const int cell : shape().cells_of(unit)) {
      if (has(open[cell], digit)) return NodeStatus::forced({cell, digit}, hidden_single);
    }
  }
  return NodeStatus::branch();
}

[[gnu::noinline, gnu::flatten]] int Rules::minimum_remaining_values() const {
  // Propagation leaves no cell with under two candidates, so two cannot be beaten.
  const int unbeatable = options_.propagate == Propagate::none ? 0 : 2;
  int best_cell = 0;
  int fewest = INT_MAX;
  empty_.find(0, shape().cells(), [&](int cell) {
    if (const int count = size_of(candidates(cell)); count < fewest) {
      best_cell = cell;
      fewest = count;
    }
    return fewest == unbeatable;
  });
  return best_cell;
}

/// The order depends only on the seed and the grid, so a replay draws the same digits.
[[gnu::noinline]] int Rules::at_random(Bits untried) const {
  Random random(options_.seed);
  for (int unit = 0; unit < shape().units(); ++unit) random.stir(held_[unit]);
  return random.first_among(untried,
                            options_.candidates == Candidates::all ? untried : all_digits_);
}

/// The digit that takes the fewest candidates from other cells. Illegal digits come last.
[[gnu::noinline]] int Rules::least_constraining_value(const Choices& choices) const {
  const Bits legal = choices.untried & choices.legal;
  if (legal == 0) return lowest(choices.untried);
  return least_by(legal, [&](int digit) { return candidates_removed({choices.cell, digit}); });
}

/// How many other empty cells would lose the move's digit as a candidate.
int Rules::candidates_removed(Move move) const {
  int removed = 0;
  for (const int unit : shape().units_of(move.var)) {
    for (const int peer : shape().cells_of(unit)) {
      const bool is_new_peer = peer != move.var && shape().shared_unit(peer, move.var) == unit;
      if (is_new_peer && digit_at_[peer] == blank && has(candidates(peer), move.value)) ++removed;
    }
  }
  return removed;
}

}  // namespace backtrack::sudoku
