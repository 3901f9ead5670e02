// For each node, the trace checker tracks which part of its subtree the trace has not yet covered.
// That part is a region: all assignments that include the moves that stand, and none of the moves
// that are excluded. For example, after `choose 0 1` and `unchoose`, the move (0, 1) is excluded.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/check/move_validator.hpp"

namespace backtrack {

/// Why a move needs no more search at this node.
enum class Exclusion : std::uint8_t { none, pruned, explored };

class Region {
 public:
  explicit Region(MoveValidator& validator);

  /// Whether the move is within the validator's layout.
  bool contains(Move move) const;
  std::optional<int> value_of(int var) const {
    return values_[var] < 0 ? std::nullopt : std::optional(values_[var]);
  }
  int open_count() const { return open_count_; }
  Exclusion exclusion_of(Move move) const { return exclusions_[index_of(move)]; }

  void play(Move move);
  void undo(Move move);
  void set_exclusion(Move move, Exclusion why) { exclusions_[index_of(move)] = why; }

  /// Whether the variable is open, and each of its values is illegal or excluded.
  bool is_exhausted(int var) const;
  /// Whether some variable or group has no move left. It looks at `likeliest_var` first.
  bool is_trivially_empty(int likeliest_var) const;
  /// The moves left in the variable or group that has the fewest. Given `near`, it considers only
  /// the variable and the groups of that move.
  std::vector<Move> fewest_moves(std::optional<Move> near = {}) const;
  /// Searches the region, using only values below `end`. Empty if that takes too long.
  std::optional<bool> has_solution(int end);

 private:
  std::size_t index_of(Move move) const {
    return static_cast<std::size_t>(move.var) * layout_.values + move.value - layout_.first_value;
  }
  bool is_available(Move move) const {
    return values_[move.var] < 0 && move.value < value_end_ &&
           exclusion_of(move) == Exclusion::none && validator_.is_legal(move);
  }
  bool has_move_played(std::span<const Move> group) const;

  MoveValidator& validator_;
  const MoveValidator::Layout& layout_;
  std::vector<int> values_;
  std::vector<Exclusion> exclusions_;
  int open_count_;
  int value_end_;
};

}  // namespace backtrack
