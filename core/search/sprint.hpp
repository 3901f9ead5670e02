// The engine's fast path, for a search that nobody steps through: a recursion on nodes small enough
// for the registers, which adds up the steps and stores nothing until it has to halt.
#pragma once

#include <numeric>

#include "core/search/bits.hpp"
#include "core/search/rules.hpp"

namespace backtrack {

/// A node is a value with `legal()`, the set of ranks that may be played; `child(bit(rank))`;
/// `move(rank)`; and `is_solved()`.
template <class Position, class Watcher>
struct Sprint {
  Position& at;
  Watcher& watch;
  Step last;               ///< It halts at the first node after this step,
  bool halts_at_solution;  ///< or where the engine has a solution to record,
  int deepest = static_cast<int>(at.stack.size()) - 1;  ///< or a stack to grow.
  Step* levels = at.levels.data();
  int width = 0;
  int halted_at = 0;  ///< The depth of that node. The stack then holds the moves that lead to it.

  /// Searches below a node and counts the events. Returns the step that it reaches.
  Step run(auto node, int values, int depth, Step step) {
    width = values;
    const Step nodes = std::reduce(at.levels.begin(), at.levels.end());
    const Step counted = at.counts.steps();
    const Step steps = explore(node, depth, step) - step;
    const Step guesses = std::reduce(at.levels.begin(), at.levels.end()) - nodes;
    at.counts.add(EventKind::choose, Reason::none, guesses);
    at.counts.add(EventKind::unchoose, Reason::none, guesses - std::max(halted_at - depth, 0));
    at.counts.add(EventKind::reject, Reason::conflict, counted + steps - at.counts.steps());
    return step + steps;
  }

  Step explore(auto node, int depth, Step step) {
    if (step > last || (node.is_solved() ? halts_at_solution : depth == deepest)) [[unlikely]] {
      halted_at = depth;
      return step;
    }
    if (node.is_solved()) [[unlikely]] {
      at.counts.add(EventKind::solution, Reason::none);
      watch(Event{EventKind::solution, Reason::none, depth, {}});
      return step + 1;
    }
    watch.skipped(depth);
    // `step` leaves out this node's own candidates, which are one step each, legal or not.
    for (Bits legal = node.legal(); legal != 0; legal = without_lowest(legal)) {
      const int rank = lowest(legal);
      const Step entered = step + rank + 1;
      ++levels[depth + 1];
      watch(Event{EventKind::choose, Reason::none, depth + 1, node.move(rank)});
      const auto child = node.child(legal & -legal);
      // A dead end is not worth a call, unless it is time to halt.
      const bool dead_end = !child.is_solved() && child.legal() == 0 && entered <= last;
      if (dead_end) watch.skipped(depth + 1);
      step = dead_end ? entered + width : explore(child, depth + 1, entered);
      if (halted_at > 0) [[unlikely]] {
        at.stack[depth + 1] = {node.move(rank), entered, at.trail.size(), {}};
        return step;
      }
      watch(Event{EventKind::unchoose, Reason::none, depth, node.move(rank)});
      step -= rank;
    }
    return step + width;
  }
};

}  // namespace backtrack
