// Sudoku: at each node propagate, pick a cell, and try its digits. A move is (cell, digit).
#pragma once

#include <memory>

#include "core/problems/sudoku/bitboard.hpp"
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
  static constexpr std::array reasons{
      ReasonEntry{hidden_single, EventKind::forced, "hidden-single", "one place left"}};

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

  NodeStatus examine() {
    if (empty_count_ == 0) return NodeStatus::solution();
    return options_.propagate == Propagate::none ? NodeStatus::branch() : propagate();
  }

  [[nodiscard]] Choices branch() const {
    return branch_on(options_.pick == Pick::first ? empty_.first() : minimum_remaining_values());
  }

  [[nodiscard]] Choices branch_on(int cell) const {
    const Bits legal = candidates(cell);
    return {options_.candidates == Candidates::all ? all_digits_ : legal, legal, cell};
  }

  Candidate next(Choices& choices) {
    const int digit = options_.values == Values::ascending ? lowest(choices.untried)
                      : options_.values == Values::random  ? at_random(choices.untried)
                                                           : least_constraining_value(choices);
    choices.untried ^= bit(digit);
    if (has(choices.legal, digit)) memory_.sweep = 0;  // A guess starts a fresh sweep.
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
  [[nodiscard]] Bits candidates(int cell) const {
    const auto& [row, column, box] = shape().units_of(cell);
    return all_digits_ & ~(held_[row] | held_[column] | held_[box]);
  }

  // Two shortcuts, which change no event. A class derived from this one has no fast path.
  int skip_conflicts(Choices& choices) const {
    return tries_in_turn() ? skip_to(choices.untried, choices.legal, shape().side() + 1) : 0;
  }
  friend void fast_path(const std::same_as<Rules> auto& rules, auto run) {
    const Options& with = rules.options_;
    if (with.pick == Pick::first && with.propagate == Propagate::none && rules.tries_in_turn())
      run_relay(rules.shape(), rules.empty_, rules.held_, run);
  }

  /// Whether the search works out what is left for cells that it has not come to yet.
  [[nodiscard]] bool keeps_domains() const {
    return options_.propagate != Propagate::none || options_.pick == Pick::fewest ||
           options_.candidates == Candidates::remaining;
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
  [[nodiscard]] bool tries_in_turn() const {
    return options_.values == Values::ascending && options_.candidates == Candidates::all;
  }
  void flip(Move move) {
    const auto& [row, column, box] = shape().units_of(move.var);
    held_[row] ^= bit(move.value);
    held_[column] ^= bit(move.value);
    held_[box] ^= bit(move.value);
    empty_.flip(move.var);
  }

  NodeStatus propagate();
  NodeStatus naked_single();
  NodeStatus find_hidden_single();
  [[nodiscard]] int minimum_remaining_values() const;
  [[nodiscard]] int least_constraining_value(const Choices& choices) const;
  [[nodiscard]] int at_random(Bits untried) const;
  [[nodiscard]] int candidates_removed(Move move) const;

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
