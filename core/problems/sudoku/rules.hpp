// Sudoku: at each node propagate, pick a cell, and try its digits. A move is (cell, digit).
#pragma once

#include <array>
#include <memory>

#include "core/problems/sudoku/grid.hpp"
#include "core/search/bits.hpp"
#include "core/search/rules.hpp"

namespace backtrack::sudoku {

enum class Pick : std::uint8_t { fewest, first };
enum class Propagate : std::uint8_t { hidden, naked, none };
enum class Values : std::uint8_t { ascending, least_constraining, random };

struct Options {
  Pick pick = Pick::fewest;
  Propagate propagate = Propagate::hidden;
  Values values = Values::ascending;
  Find find = Find::first;
  std::uint64_t seed = 1;
  bool operator==(const Options&) const = default;
};

class Rules {
 public:
  struct Choices {
    Bits untried = 0;  ///< Digits.
    Bits legal = 0;
    int cell = 0;
    [[nodiscard]] bool empty() const { return untried == 0; }
  };

  struct Memory {
    int sweep = 0;  ///< The cell at which the sweep for naked singles goes on.
    int unit = 0;   ///< Where the latest hidden single, or digit without a place, was seen.
    bool operator==(const Memory&) const = default;
  };

  Rules(std::shared_ptr<const Puzzle> puzzle, Options options);

  Finding examine() {
    if (empty_count_ == 0) return Finding::solution();
    return options_.propagate == Propagate::none ? Finding::branch() : propagate();
  }

  [[nodiscard]] Choices branch() const {
    return branch_on(options_.pick == Pick::first ? first_empty() : cell_with_fewest());
  }

  [[nodiscard]] Choices branch_on(int cell) const { return {all_digits_, candidates(cell), cell}; }

  Candidate next(Choices& choices) {
    const int digit =
        options_.values == Values::ascending ? lowest(choices.untried) : preferred(choices);
    choices.untried ^= bit(digit);
    if (has(choices.legal, digit)) memory_.sweep = 0;  // A guess starts a fresh sweep.
    return {{choices.cell, digit}, has(choices.legal, digit) ? Reason::none : Reason::conflict};
  }

  int skip_conflicts(Choices& choices) const {
    if (options_.values != Values::ascending) [[unlikely]]
      return 0;
    return skip_to(choices.untried, choices.legal, shape().side() + 1);
  }

  void play(Move move) {
    digit_at_[move.var] = move.value;
    --empty_count_;
    flip(move);
  }
  void undo(Move move) {
    digit_at_[move.var] = blank;
    ++empty_count_;
    flip(move);
  }

  /// The digits that the cell's row, column and box do not hold yet.
  [[nodiscard]] Bits candidates(int cell) const {
    const auto& [row, column, box] = shape().units_of(cell);
    return all_digits_ & ~(held_[row] | held_[column] | held_[box]);
  }

  [[nodiscard]] std::vector<int> open_variables() const;
  [[nodiscard]] Find find() const { return options_.find; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Puzzle& puzzle() const { return *puzzle_; }
  [[nodiscard]] const Shape& shape() const { return puzzle_->shape; }
  [[nodiscard]] int digit_at(int cell) const { return digit_at_[cell]; }
  [[nodiscard]] Bits held_by(int unit) const { return held_[unit]; }
  [[nodiscard]] Memory memory() const { return memory_; }
  void recall(Memory memory) { memory_ = memory; }
  bool operator==(const Rules&) const = default;

 private:
  void flip(Move move) {
    const auto& [row, column, box] = shape().units_of(move.var);
    held_[row] ^= bit(move.value);
    held_[column] ^= bit(move.value);
    held_[box] ^= bit(move.value);
    empty_[move.var >> 6] ^= bit(move.var & 63);
  }

  [[nodiscard]] int first_empty() const {
    // With nothing forced, the cells fill in order, and the count of those left names the next.
    if (options_.propagate == Propagate::none) return blanks_from_end_[empty_count_ - 1];
    int word = 0;
    while (empty_[word] == 0) ++word;
    return 64 * word + lowest(empty_[word]);
  }

  /// The first empty cell from `first` on, and before `end`, that satisfies `wanted`; or -1.
  int find_empty(int first, int end, auto wanted) const;

  Finding propagate();
  Finding naked_single();
  Finding hidden_single();
  [[nodiscard]] int cell_with_fewest() const;
  [[nodiscard]] int preferred(const Choices& choices) const;
  [[nodiscard]] int candidates_removed(Move move) const;

  std::shared_ptr<const Puzzle> puzzle_;
  Options options_;
  Bits all_digits_;
  int empty_count_;
  Memory memory_;
  std::array<Bits, max_cells / 64> empty_{};            ///< The empty cells, 64 to a word.
  std::array<Bits, std::size_t{3} * max_side> held_{};  ///< The digits in each unit.
  std::array<int, max_cells> digit_at_{};
  std::array<std::uint8_t, max_cells> blanks_from_end_{};  ///< The cells with no given, last first.
};

}  // namespace backtrack::sudoku
