// Sudoku: at each node, propagate, pick an empty cell and try its digits. A move is (cell, digit).
// Sets of digits are `Bits`, with one bit for each member.
#pragma once

#include <memory>

#include "core/problems/sudoku/bitboard.hpp"
#include "core/problems/sudoku/fast_path.hpp"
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
  Candidates candidates = Candidates::all;
  bool operator==(const Options&) const = default;
};

inline constexpr Reason hidden_single = own_reason(0);

class Rules {
 public:
  /// The digits still to try in one cell.
  struct Choices {
    Bits untried = 0;
    Bits legal = 0;
    int cell = 0;
    bool empty() const { return untried == 0; }
  };

  NodeStatus examine() {
    if (empty_count_ == 0) return NodeStatus::solution();
    return options_.propagate == Propagate::none ? NodeStatus::branch() : propagate();
  }

  Choices branch() const {
    return branch_on(options_.pick == Pick::first ? empty_.first() : minimum_remaining_values());
  }

  Choices branch_on(int cell) const {
    const Bits legal = candidates(cell);
    return {options_.candidates == Candidates::all ? all_digits_ : legal, legal, cell};
  }

  Candidate next(Choices& choices) {
    const int digit = options_.values == Values::ascending ? lowest(choices.untried)
                      : options_.values == Values::random  ? at_random(choices.untried)
                                                           : least_constraining_value(choices);
    choices.untried ^= bit(digit);
    if (has(choices.legal, digit)) memory_.scan_from = 0;  // A guess restarts the scan.
    return {{choices.cell, digit}, has(choices.legal, digit) ? Reason::none : Reason::conflict};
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
  Bits candidates(int cell) const {
    const auto& [row, column, box] = shape().units_of(cell);
    return all_digits_ & ~(held_[row] | held_[column] | held_[box]);
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Puzzle> puzzle, Options options);

  static constexpr std::array reasons{
      ReasonEntry{hidden_single, EventKind::forced, "hidden-single", "one place left"}};
  Find find() const { return options_.find; }
  std::vector<int> open_variables() const;
  void renumber(Numbering numbering) { puzzle_ = renumbered(*puzzle_, numbering); }

  struct Memory {
    int scan_from = 0;  ///< The cell at which the scan for naked singles continues.
    int unit = 0;       ///< The unit of the latest hidden single, or of a digit with no place.
    bool operator==(const Memory&) const = default;
  };
  Memory memory() const { return memory_; }
  void recall(Memory memory) { memory_ = memory; }

  // The state, for the narration and the board.

  /// Whether the search looks at the candidates of cells that it has not reached yet.
  bool keeps_domains() const {
    return options_.propagate != Propagate::none || options_.pick == Pick::fewest ||
           options_.candidates == Candidates::remaining;
  }
  const Options& options() const { return options_; }
  const Puzzle& puzzle() const { return *puzzle_; }
  const Shape& shape() const { return puzzle_->shape; }
  int digit_at(int cell) const { return digit_at_[cell]; }
  /// The digits that the unit holds.
  Bits held_by(int unit) const { return held_[unit]; }
  bool operator==(const Rules&) const = default;

  // Shortcuts for speed, which change no event: see core/search/fast_path/shortcuts.hpp.

  int skip_conflicts(Choices& choices) const {
    return tries_every_digit_in_order()
               ? skip_to(choices.untried, choices.legal, shape().side() + 1)
               : 0;
  }
  /// `same_as` keeps derived classes, such as rules that are broken on purpose, off the fast path.
  friend void fast_path(const std::same_as<Rules> auto& rules, auto run) {
    const Options& with = rules.options_;
    if (with.pick == Pick::first && with.propagate == Propagate::none &&
        rules.tries_every_digit_in_order())
      run_in_reading_order(rules.shape(), rules.empty_, rules.held_, run);
  }

 private:
  bool tries_every_digit_in_order() const {
    return options_.values == Values::ascending && options_.candidates == Candidates::all;
  }
  void flip(Move move) {
    const auto& [row, column, box] = shape().units_of(move.var);
    held_[row] ^= bit(move.value);
    held_[column] ^= bit(move.value);
    held_[box] ^= bit(move.value);
    empty_.flip(move.var);
  }

  // The heuristics, in rules.cpp.
  NodeStatus propagate();
  NodeStatus find_naked_single();
  NodeStatus find_hidden_single();
  int minimum_remaining_values() const;
  int least_constraining_value(const Choices& choices) const;
  int at_random(Bits untried) const;
  int candidates_removed(Move move) const;

  std::shared_ptr<const Puzzle> puzzle_;
  Options options_;
  Bits all_digits_;
  int empty_count_;
  Memory memory_;
  CellSet empty_;
  std::array<Bits, std::size_t{3} * max_side> held_{};  ///< The digits in each unit.
  std::array<int, max_cells> digit_at_{};
};

}  // namespace backtrack::sudoku
