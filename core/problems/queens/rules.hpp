// N-Queens: place one queen in each row so that no two share a column or a diagonal. A move is
// (row, column). Sets of rows or columns are `Bits`, with one bit for each member.
#pragma once

#include <memory>

#include "core/problems/queens/bitboard.hpp"
#include "core/search/rules.hpp"

namespace backtrack::queens {

enum class Pick : std::uint8_t { first, fewest };
enum class Propagate : std::uint8_t { none, forward, forced };
enum class Values : std::uint8_t { ascending, middle_out, random };

struct Options {
  Pick pick = Pick::first;
  Propagate propagate = Propagate::none;
  Values values = Values::ascending;
  bool symmetry = false;
  Find find = Find::first;
  std::uint64_t seed = 1;
  Candidates candidates = Candidates::all;
  bool operator==(const Options&) const = default;
};

class Rules {
 public:
  /// The columns still to try in one row.
  struct Choices {
    Bits untried = 0;
    Bits legal = 0;
    int row = 0;
    bool empty() const { return untried == 0; }
  };

  NodeStatus examine() const {
    if (bits_.empty_rows == 0) return NodeStatus::solution();
    return options_.propagate == Propagate::none ? NodeStatus::branch() : forward_checking();
  }

  Choices branch() const {
    return branch_on(options_.pick == Pick::first ? first_empty() : minimum_remaining_values());
  }

  Choices branch_on(int row) const {
    Bits legal = safe_columns(row);
    const Bits offered = options_.candidates == Candidates::all ? all_columns_ : legal;
    if (options_.symmetry && is_own_mirror()) legal &= first_bits((size_ + 1) / 2);
    return {offered, legal, row};
  }

  Candidate next(Choices& choices) const {
    const int column = options_.values == Values::ascending    ? lowest(choices.untried)
                       : options_.values == Values::middle_out ? middle_out(choices.untried)
                                                               : at_random(choices.untried);
    choices.untried ^= bit(column);
    const Move move{choices.row, column};
    if (has(choices.legal, column)) return {move};
    const bool mirrored = options_.symmetry && has(safe_columns(choices.row), column);
    return {move, mirrored ? Reason::symmetry : Reason::conflict};
  }

  void play(Move queen) {
    column_of_[queen.var] = queen.value;
    bits_.flip(queen);
  }
  void undo(Move queen) {
    column_of_[queen.var] = no_queen;
    bits_.flip(queen);
  }

  /// The columns of `row` that no queen attacks.
  Bits safe_columns(int row) const { return bits_.seen_from(row).legal(); }

  /// Whether the board equals its mirror image. Then the right half of a row repeats the left half.
  bool is_own_mirror() const {
    const Bits taken = all_columns_ ^ bits_.free_columns;
    return taken == 0 || (size_ % 2 == 1 && taken == bit(size_ / 2));
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Board> board, Options options)
      : board_(std::move(board)),
        options_(options),
        size_(board_->size),
        all_columns_(first_bits(size_)),
        bits_{all_columns_} {
    column_of_.fill(no_queen);
    for (const Move queen : board_->pinned) play(queen);
  }

  Find find() const { return options_.find; }
  std::vector<int> open_variables() const;
  void renumber(Numbering numbering) { board_ = renumbered(*board_, numbering); }

  // The state, for the narration and the board.

  /// Whether the search looks at the safe squares of rows that it has not reached yet.
  bool keeps_domains() const {
    return options_.propagate != Propagate::none || options_.pick == Pick::fewest ||
           options_.candidates == Candidates::remaining;
  }
  const Options& options() const { return options_; }
  const Board& board() const { return *board_; }
  int size() const { return size_; }
  int column_of(int row) const { return column_of_[row]; }
  bool operator==(const Rules&) const = default;

  // Shortcuts for speed, which change no event: see core/search/fast_path/shortcuts.hpp.

  int skip_conflicts(Choices& choices) const {
    return tries_every_column_in_order() ? skip_to(choices.untried, choices.legal, size_) : 0;
  }
  /// `same_as` keeps derived classes, such as rules that are broken on purpose, off the fast path.
  friend void fast_path(const std::same_as<Rules> auto& rules, auto run) {
    const int row = rules.first_empty();
    const bool row_by_row = rules.options_.pick == Pick::first &&
                            rules.bits_.empty_rows == (rules.all_columns_ ^ first_bits(row));
    if (row_by_row && rules.tries_every_column_in_order() &&
        rules.options_.propagate == Propagate::none)
      run(rules.bits_.seen_from(row), rules.size_);
  }

 private:
  int first_empty() const { return lowest(bits_.empty_rows); }
  bool tries_every_column_in_order() const {
    return options_.values == Values::ascending && !(options_.symmetry && is_own_mirror()) &&
           options_.candidates == Candidates::all;
  }

  // The heuristics, in rules.cpp.
  NodeStatus forward_checking() const;
  int minimum_remaining_values() const;
  int middle_out(Bits untried) const;
  int at_random(Bits untried) const;

  std::shared_ptr<const Board> board_;
  Options options_;
  int size_;
  Bits all_columns_;
  Bitboard bits_;
  std::array<int, max_size> column_of_{};
};

}  // namespace backtrack::queens
