// Sliding tiles by IDA*. A move is (tile, the direction in which the blank moves).
//
// Let g be the number of moves made, and h an estimate of those still needed. A depth-first search
// rejects any move after which g + h exceeds a limit. If it finds nothing, it starts again with the
// limit raised to the smallest g + h that it rejected.
#pragma once

#include <array>

#include "core/problems/tiles/fast_path.hpp"
#include "core/problems/tiles/tiles.hpp"
#include "core/search/rules.hpp"

namespace backtrack::tiles {

enum class Heuristic : std::uint8_t { manhattan, linear_conflict, misplaced, none };

struct Options {
  Heuristic heuristic = Heuristic::manhattan;
  Goal goal = Goal::blank_last;
  bool operator==(const Options&) const = default;
};

/// Directions are numbered up, left, right, down, so that opposites add up to 3.
inline constexpr std::string_view direction_letters = "ULRD";
constexpr int opposite(int direction) { return 3 - direction; }

inline constexpr Reason threshold = own_reason(0);

class Rules {
 public:
  /// The directions still to try, one bit for each.
  struct Choices {
    unsigned directions = 0;
    bool empty() const { return directions == 0; }
  };

  NodeStatus examine() const {
    return h_ == 0 && is_goal() ? NodeStatus::solution() : NodeStatus::branch();
  }

  /// The blank may go any way that stays on the board, except straight back.
  Choices branch() const { return {exits_[blank_] & ~memory_.way_back}; }

  Candidate next(Choices& choices) {
    const int direction = lowest(choices.directions);
    choices.directions &= choices.directions - 1;
    const Move move{tile_at_[cell_towards(direction)], direction};
    const int f = g_ + 1 + h_after(move);
    if (f <= memory_.limit) return {move};
    memory_.next_limit = std::min(memory_.next_limit, f);
    return {move, threshold};
  }

  void play(Move move) {
    h_ = h_after(move);
    slide(move);
    ++g_;
    memory_.way_back = 1U << opposite(move.value);
  }
  void undo(Move move) {
    const Move back{move.var, opposite(move.value)};
    h_ = h_after(back);
    slide(back);
    --g_;
  }

  bool deepen() {
    memory_ = {.limit = memory_.next_limit};
    return true;
  }

  /// The estimate after the move. Only one tile moves, so h is updated and not recomputed.
  int h_after(Move move) const {
    const int h = h_ + (*gains_)[blank_][move.var][move.value];
    if (options_.heuristic == Heuristic::linear_conflict) [[unlikely]]
      return h + conflict_change(cell_towards(move.value));
    return h;
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Board> board, Options options);

  static constexpr std::array reasons{ReasonEntry{.reason = threshold,
                                                  .explains = EventKind::reject,
                                                  .name = "threshold",
                                                  .words = "over the limit",
                                                  .is_by_bound = true}};
  static Find find() { return Find::first; }
  bool hopeless() const { return !can_reach(*board_, options_.goal); }
  void follow(const Event& event) {
    if (event.kind == EventKind::reject)
      memory_.next_limit = std::min(memory_.next_limit, g_ + 1 + h_after(event.move));
  }

  struct Memory {
    int limit = 0;
    int next_limit = INT_MAX;  ///< The smallest g + h that has been rejected.
    unsigned way_back = 0;     ///< The bit of the direction that would undo the latest move.
    bool operator==(const Memory&) const = default;
  };
  Memory memory() const { return memory_; }
  void recall(Memory memory) { memory_ = memory; }

  // The state, for the narration and the board.

  const Options& options() const { return options_; }
  const Board& board() const { return *board_; }
  int tile_at(int cell) const { return tile_at_[cell]; }
  int blank_cell() const { return blank_; }
  int cell_towards(int direction) const { return blank_ + offset_[direction]; }
  int home(int tile) const { return homes_[tile]; }
  int g() const { return g_; }
  int h() const { return h_; }
  int limit() const { return memory_.limit; }
  /// What the tile would add to h in that cell, apart from linear conflicts.
  int tile_cost(int tile, int cell) const;
  /// What the linear conflicts of one row or column add to h.
  int conflicts_in(int line, bool is_row) const { return linear_conflicts(tile_at_, line, is_row); }
  bool operator==(const Rules&) const = default;

  // Shortcuts for speed, which change no event: see core/search/fast_path/shortcuts.hpp.

  static constexpr bool only_guesses = true;
  /// The fast path does not track `next_limit`. So it waits until that is the limit + 2, which is
  /// the least it can be with the Manhattan distance.
  friend void fast_path(const Rules& rules, auto run) {
    if (!rules.move_table_ || rules.memory_.next_limit != rules.memory_.limit + 2) return;
    const PackedBoard node = rules.packed();
    run(node, node.width(), threshold);
  }

 private:
  using Cells = std::array<int, max_cells>;
  /// How a move changes h, by the cell of the blank, the tile and the direction.
  using Gains = std::array<std::array<std::array<std::int8_t, 4>, 128>, max_cells>;

  void slide(Move move) {
    const int from = cell_towards(move.value);
    tile_at_[blank_] = move.var;
    tile_at_[from] = blank;
    blank_ = from;
  }

  // These two are in fast_path.cpp.
  std::shared_ptr<const MoveTable> make_move_table() const;
  PackedBoard packed() const;

  [[gnu::pure, gnu::noinline]] bool is_goal() const;
  int linear_conflicts(const Cells& tiles, int line, bool is_row) const;
  /// How the linear conflicts change when the tile at `from` slides into the blank.
  [[gnu::pure, gnu::noinline]] int conflict_change(int from) const;

  std::shared_ptr<const Board> board_;
  std::shared_ptr<const Gains> gains_;
  std::shared_ptr<const MoveTable> move_table_;  ///< Null where there is no fast path.
  Options options_;
  Memory memory_;
  int blank_ = 0;
  int g_ = 0;
  int h_ = 0;
  std::array<int, 4> offset_{};
  Cells tile_at_{};
  std::array<std::uint8_t, max_cells> homes_{};
  std::array<std::uint8_t, max_cells> exits_{};  ///< The legal directions, by cell.
};

}  // namespace backtrack::tiles
