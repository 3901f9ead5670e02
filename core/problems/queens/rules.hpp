// N-Queens: place one queen in each row so that no two share a column or a diagonal.
// A move is (row, column).
#pragma once

#include <array>
#include <memory>

#include "core/problems/queens/queens.hpp"
#include "core/search/bits.hpp"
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
  bool operator==(const Options&) const = default;
};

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

class Rules {
 public:
  struct Choices {
    Bits untried = 0;  ///< Columns.
    Bits legal = 0;
    int row = 0;
    [[nodiscard]] bool empty() const { return untried == 0; }
  };

  Rules(std::shared_ptr<const Board> board, Options options)
      : board_(std::move(board)),
        options_(options),
        size_(board_->size),
        all_(first_bits(size_)),
        empty_rows_(all_) {
    column_of_.fill(no_queen);
    for (const Move queen : board_->pinned) play(queen);
  }

  [[nodiscard]] Finding examine() const {
    if (empty_rows_ == 0) return Finding::solution();
    return options_.propagate == Propagate::none ? Finding::branch() : look_ahead();
  }

  [[nodiscard]] Choices branch() const {
    return branch_on(options_.pick == Pick::first ? lowest(empty_rows_) : row_with_fewest());
  }

  [[nodiscard]] Choices branch_on(int row) const {
    Bits legal = safe_columns(row);
    if (options_.symmetry && is_own_mirror()) legal &= first_bits((size_ + 1) / 2);
    return {all_, legal, row};
  }

  Candidate next(Choices& choices) const {
    const int column =
        options_.values == Values::ascending ? lowest(choices.untried) : preferred(choices.untried);
    choices.untried ^= bit(column);
    const Move move{choices.row, column};
    if (has(choices.legal, column)) return {move};
    const bool mirrored = options_.symmetry && has(safe_columns(choices.row), column);
    return {move, mirrored ? Reason::symmetry : Reason::conflict};
  }

  int skip_conflicts(Choices& choices) const {
    const bool simple = options_.values == Values::ascending && !options_.symmetry;
    return simple ? skip_to(choices.untried, choices.legal, size_) : 0;
  }

  void play(Move queen) {
    column_of_[queen.var] = queen.value;
    flip(queen);
  }
  void undo(Move queen) {
    column_of_[queen.var] = no_queen;
    flip(queen);
  }

  /// The columns of `row` that no queen attacks.
  [[nodiscard]] Bits safe_columns(int row) const {
    return all_ & ~(columns_ | rising_.from(row) | falling_.from(max_size - 1 - row));
  }

  /// While the board is its own mirror image, the right half of a row repeats the left half.
  [[nodiscard]] bool is_own_mirror() const {
    return columns_ == 0 || (size_ % 2 == 1 && columns_ == bit(size_ / 2));
  }

  [[nodiscard]] std::vector<int> open_variables() const;
  [[nodiscard]] Find find() const { return options_.find; }
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int column_of(int row) const { return column_of_[row]; }

  bool operator==(const Rules&) const = default;

 private:
  /// Marks or unmarks the four lines through a square.
  void flip(Move queen) {
    const auto [row, column] = queen;
    empty_rows_ ^= bit(row);
    columns_ ^= bit(column);
    rising_.flip(column + row);
    falling_.flip(column - row + max_size - 1);
  }

  [[nodiscard]] Finding look_ahead() const;
  [[nodiscard]] int row_with_fewest() const;
  [[nodiscard]] int preferred(Bits untried) const;

  std::shared_ptr<const Board> board_;
  Options options_;
  int size_;
  Bits all_;
  Bits empty_rows_;
  Bits columns_ = 0;
  Diagonals rising_;   ///< Diagonals, numbered by column + row.
  Diagonals falling_;  ///< Diagonals, numbered by column - row.
  std::array<int, max_size> column_of_{};
};

}  // namespace backtrack::queens
