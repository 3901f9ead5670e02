// Minimax, with or without alpha-beta pruning. A move is (the depth of the node that makes it, the
// number of a child or a square). A value goes up to its parent as its move is undone.
#pragma once

#include <numeric>

#include "core/problems/game/minimax.hpp"
#include "core/search/fast_path/shortcuts.hpp"

namespace backtrack::game {

/// A tree of up to this many nodes keeps every value, so that it can be drawn whole.
inline constexpr int largest_whole_tree = 300;
inline constexpr Reason cutoff = own_reason(0);

/// One call of minimax.
struct Call {
  int node = 0;
  int value = 0;          ///< The best that its children have returned so far.
  int alpha = -infinity;  ///< What MAX can get at least, by a move here or further up.
  int beta = infinity;    ///< What MIN can hold it to.
  int first_result = 0;   ///< Where its children's results start.
  int returned = 0;       ///< How many of its children have.
  bool is_max = true;
  bool has_pruned = false;  ///< Something was, below one of those children.
  bool operator==(const Call&) const = default;
};

/// What a returned value says of the true one.
enum class Bound : std::uint8_t { exact, at_most, at_least };

/// What a node has returned.
struct Result {
  int node = 0;
  int value = 0;
  Bound bound = Bound::exact;
  bool operator==(const Result&) const = default;
};

class Rules {
 public:
  /// The moves still to try, as places in the list of all moves.
  struct Choices {
    int next = 0;
    int end = 0;
    bool empty() const { return next == end; }
  };

  NodeStatus examine() const {
    return current().moves == 0 ? NodeStatus::leaf() : NodeStatus::branch();
  }
  Choices branch() const { return {current().first, current().first + current().moves}; }
  Candidate next(Choices& choices) const {
    return {{at_.depth, positions_->move_at(choices.next++)}};
  }

  void play(Move move) {
    const Call& parent = at_.calls[at_.depth];
    const int child = positions_->child(parent.node, move.value);
    const Positions::Node& node = positions_->node(child);
    const int value = node.moves == 0 ? node.value : parent.is_max ? infinity : -infinity;
    at_.leaves += node.moves == 0 ? 1 : 0;
    at_.calls[++at_.depth] = {child, value,         parent.alpha, parent.beta, at_.result_count,
                              0,     !parent.is_max};
  }

  void undo(Move /*move*/) {
    const Call& child = at_.calls[at_.depth];
    const Bound bound = bound_of(at_.depth);
    Call& call = at_.calls[--at_.depth];
    call.has_pruned |= is_partial(child);
    ++call.returned;
    if (!keeps_all_results()) at_.result_count = child.first_result;
    at_.results[at_.result_count++] = {child.node, child.value, bound};
    if (call.is_max) {
      call.value = std::max(call.value, child.value);
      call.alpha = std::max(call.alpha, child.value);
    } else {
      call.value = std::min(call.value, child.value);
      call.beta = std::min(call.beta, child.value);
    }
  }

  Reason cut_after_child() const {
    return prunes_ && call().alpha >= call().beta ? cutoff : Reason::none;
  }

  // Setting up, and the optional hooks that core/search/rules.hpp describes.

  Rules(std::shared_ptr<const Positions> positions, bool has_pruning, Order order);

  /// The path does not tell what the children that are finished have returned.
  struct Memory {
    std::vector<Call> calls;
    std::vector<Result> results;
    int depth = 0;
    int result_count = 0;
    Step leaves = 0;
    std::size_t bytes() const {
      return std::span(calls).size_bytes() + std::span(results).size_bytes();
    }
    bool operator==(const Memory&) const = default;
  };
  Memory memory() const;
  void recall(const Memory& memory);

  static constexpr std::array reasons{
      ReasonEntry{cutoff, EventKind::cut, "alpha-beta", "α ≥ β", "CUT: α ≥ β"}};
  static constexpr bool only_guesses = true;
  static Find find() { return Find::all; }

  std::optional<SubtreeLimits> subtree_limits() const {
    // A node costs a step down, a step up and at most one cut.
    const auto [nodes, height] = positions_->extent(call().node);
    return keeps_all_results() ? std::nullopt
                               : std::optional(SubtreeLimits{3 * Step{nodes}, height});
  }
  template <class Watcher>
  SubtreeCounts search_subtree(std::span<Step> levels, Watcher& watch) {
    return prunes_ ? finish_call(Minimax<true, Watcher>{*positions_, levels, watch})
                   : finish_call(Minimax<false, Watcher>{*positions_, levels, watch});
  }

  // The state, for the narration and the board.

  const Positions& positions() const { return *positions_; }
  bool prunes() const { return prunes_; }
  Order order() const { return order_; }
  /// From the root down.
  std::span<const Call> calls() const { return std::span(at_.calls).first(at_.depth + 1); }
  const Call& call() const { return at_.calls[at_.depth]; }
  /// Those of the children of the calls under way, the latest last. A small tree keeps them all.
  std::span<const Result> results() const { return std::span(at_.results).first(at_.result_count); }
  bool keeps_all_results() const { return is_small_tree_; }
  std::optional<Result> result_of(int node) const;
  /// For the call at that depth, if it were to return now. Pruning only blurs a value that is
  /// outside the α and β with which the call began.
  Bound bound_of(int depth) const {
    const Call& call = at_.calls[depth];
    if (depth == 0 || !prunes_ || !is_partial(call)) return Bound::exact;
    if (call.value <= at_.calls[depth - 1].alpha) return Bound::at_most;
    return call.value >= at_.calls[depth - 1].beta ? Bound::at_least : Bound::exact;
  }
  bool has_moves_left(const Call& call) const {
    return call.returned < positions_->node(call.node).moves;
  }
  /// The depth of the ancestor that set the bound which the current call has inherited.
  std::optional<int> source_of_bound() const;
  Step leaves() const { return at_.leaves; }
  bool operator==(const Rules& other) const {
    return positions_ == other.positions_ && memory() == other.memory();
  }

 private:
  const Positions::Node& current() const { return positions_->node(call().node); }
  bool is_partial(const Call& call) const { return call.has_pruned || has_moves_left(call); }

  [[gnu::noinline]] SubtreeCounts finish_call(auto minimax) {
    Call& call = at_.calls[at_.depth];
    const Step before = std::reduce(minimax.levels.begin(), minimax.levels.end());
    call.value =
        call.is_max ? minimax.template value_of<true>(current(), at_.depth, call.alpha, call.beta)
                    : minimax.template value_of<false>(current(), at_.depth, call.alpha, call.beta);
    const Step nodes = std::reduce(minimax.levels.begin(), minimax.levels.end()) - before;
    call.returned = current().moves;
    call.has_pruned = minimax.cuts > 0;
    at_.leaves += nodes + 1 - minimax.calls;
    return {nodes, minimax.cuts, cutoff};
  }

  std::shared_ptr<const Positions> positions_;
  bool prunes_;
  Order order_;
  bool is_small_tree_;
  Memory at_;  ///< Its lists have room to spare.
};

}  // namespace backtrack::game
