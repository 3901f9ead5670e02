// Translates between the checker's moves and the numbers in a trace. A trace may count from 1, and
// may name a cell by its row and column.
#pragma once

#include <array>

#include "core/analysis/check/checker.hpp"

namespace backtrack {

inline constexpr std::array<std::string_view, 2> base_names{"0", "1"};

class TraceNumbering {
 public:
  TraceNumbering(const MoveValidator::Layout& layout, int base);

  /// The claim's move, if there is such a move. The claim also counts as evidence of the base.
  std::optional<Move> read(const Claim& claim);
  std::string written(Move move) const;
  /// Why `read` gave nothing.
  std::string objection(const Claim& claim) const;

  bool is_by_row() const { return by_row_; }
  int base() const { return base_; }
  /// Whether the numbers so far suit the other base better.
  bool suggests_other_base() const;

 private:
  std::optional<Move> move_of(const Claim& claim, int base) const;

  const MoveValidator::Layout& layout_;
  int base_;
  std::vector<bool> is_given_;
  bool by_row_ = false;
  bool has_moves_ = false;
  /// For each base, whether a move is off the board or on a given.
  std::array<bool, 2> misfits_{};
};

}  // namespace backtrack
