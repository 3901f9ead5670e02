#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/analysis/check/move_validator.hpp"

namespace backtrack {

/// Why a move needs no search here.
enum class Ban : std::uint8_t { none, excused, explored };

/// The part of the search space that a node has still to account for: whatever agrees with the
/// moves that stand, and has none of the moves that are done with.
class Region {
 public:
  explicit Region(MoveValidator& validator);

  [[nodiscard]] bool contains(Move move) const;
  [[nodiscard]] std::optional<int> value_of(int var) const {
    return values_[var] < 0 ? std::nullopt : std::optional(values_[var]);
  }
  [[nodiscard]] int open_count() const { return open_count_; }
  [[nodiscard]] Ban ban_on(Move move) const { return bans_[index_of(move)]; }

  void play(Move move);
  void undo(Move move);
  void set_ban(Move move, Ban ban) { bans_[index_of(move)] = ban; }

  /// Whether the variable is open, and none of its values is both legal and not banned.
  [[nodiscard]] bool is_exhausted(int var) const;
  /// Whether some variable or line has run out of moves. `likely` is the variable to look at first.
  [[nodiscard]] bool is_plainly_empty(int likely) const;
  /// The moves left to the variable or line that has the fewest, among those that hold `near`.
  [[nodiscard]] std::vector<Move> fewest_moves(std::optional<Move> near = {}) const;
  /// Searches with the values below `end`. Empty if that takes too long.
  std::optional<bool> has_solution(int end);

 private:
  [[nodiscard]] std::size_t index_of(Move move) const {
    return static_cast<std::size_t>(move.var) * layout_.values + move.value - layout_.first_value;
  }
  [[nodiscard]] bool is_live(Move move) const {
    return values_[move.var] < 0 && move.value < value_end_ && ban_on(move) == Ban::none &&
           validator_.is_legal(move);
  }
  [[nodiscard]] bool is_met(std::span<const Move> line) const;

  MoveValidator& validator_;
  const MoveValidator::Layout& layout_;
  std::vector<int> values_;
  std::vector<Ban> bans_;
  int open_count_;
  int value_end_;
};

}  // namespace backtrack
