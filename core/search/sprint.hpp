// The engine's fast path, for a search that nobody steps through: a recursion on nodes small enough
// for the registers, which adds up the steps and stores nothing until it has to halt.
#pragma once

#include <numeric>

#include "core/search/bits.hpp"
#include "core/search/rules.hpp"

namespace backtrack {

/// A node is a value with `legal()`, the ranks that may be played; `child(bit(rank))`;
/// `move(rank)`; and `is_solved()`. Each pays on entry for all of its steps, one for each candidate
/// and one to leave. So `paid` runs ahead of the step by what the nodes on the path have yet to do.
template <class Position, class Watcher>
struct Sprint {
  static constexpr Step halted = -1;

  Position& at;
  Watcher& watch;          ///< Sees the moves down and the depths back up, but no solutions.
  Step last;               ///< It halts at the first node that pays past this step,
  bool halts_at_solution;  ///< or where the engine has a solution to record,
  Step* deepest = &at.levels.back();  ///< or a stack to grow.
  Step price = 0;
  int halted_at = 0;  ///< That node's depth. The stack leads to it, with ranks for values.

  /// Searches below a node and counts the events. Returns the step that it reaches.
  [[gnu::noinline]] Step run(auto node, int width, int depth, Step step) {
    price = width + 1;
    const Step nodes = std::reduce(at.levels.begin(), at.levels.end());
    const Step uncounted = step - at.counts.steps();
    step = explore(node, node.legal(), &at.levels[depth], step + width);
    if (step == halted) step = at.stack[halted_at].entered;
    const Step guesses = std::reduce(at.levels.begin(), at.levels.end()) - nodes;
    at.counts.add(EventKind::choose, Reason::none, guesses);
    at.counts.add(EventKind::unchoose, Reason::none, guesses - std::max(halted_at - depth, 0));
    at.counts.add(EventKind::reject, Reason::conflict, step - uncounted - at.counts.steps());
    return step;
  }

  /// `level` is the count of the nodes at this one's depth, and stands for that depth. One call
  /// holds a `copy` of the loop for each of several depths, so each has its own branches to
  /// predict.
  template <int copy = 0>
  [[gnu::flatten]] Step explore(auto node, Bits legal, Step* level, Step paid) {
    const auto depth = static_cast<int>(level - at.levels.data());
    do {
      const auto child = node.child(legal & -legal);
      const Bits next = child.legal();
      const Step entered = std::exchange(paid, paid + price);
      ++level[1];
      watch(Event{EventKind::choose, Reason::none, depth + 1, node.move(lowest(legal))});
      if (next != 0) {
        paid = paid > last || level + 1 == deepest
                   ? halted
                   : explore<(copy + 1) % 6>(child, next, level + 1, paid);
      } else if (child.is_solved()) [[unlikely]] {
        paid = count_solution(entered);
      } else if (paid > last) [[unlikely]] {
        paid = halted;
      } else {
        watch.skipped(depth + 1);  // A dead end is not worth a call.
      }
      if (paid < 0) [[unlikely]]
        return note_path(depth + 1, lowest(legal), entered);
      watch(Event{EventKind::unchoose, Reason::none, depth, {}});
      legal = without_lowest(legal);
    } while (legal != 0);
    return paid;
  }

  [[gnu::noinline]] Step count_solution(Step entered) {
    if (halts_at_solution || entered + price > last) return halted;
    at.counts.add(EventKind::solution, Reason::none);
    return entered + 2;
  }

  /// Puts a node on the stack, after those below it, and takes back what its parent paid ahead.
  [[gnu::noinline]] Step note_path(int depth, int rank, Step entered) {
    halted_at = std::max(halted_at, depth);
    at.stack[depth] = {{0, rank}, entered + 1, at.trail.size(), {}};
    for (; depth <= halted_at; ++depth) at.stack[depth].entered -= price - 1 - rank;
    return halted;
  }
};

}  // namespace backtrack
