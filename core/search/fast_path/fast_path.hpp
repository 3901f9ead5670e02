// The engine's fast path, for a search that nobody steps through: a recursion on nodes small enough
// for the registers, which adds up the steps and stores nothing until it has to halt.
#pragma once

#include <numeric>
#include <utility>

#include "core/search/bits.hpp"
#include "core/search/fast_path/shortcuts.hpp"

namespace backtrack {

/// A node is a small value with `legal()`, the set of ranks that may be played; `child(bit(rank))`;
/// `move(rank)`; and `is_solved()`. It also has `width()` if nodes differ in their number of
/// candidates, and `site()` if a move alone does not say where the heat map counts it.
///
/// Steps are not counted one by one. On entry, a node adds all of its own to `paid`: one for each
/// candidate and one to leave. So `paid` is ahead of the true step by what the nodes on the path
/// have yet to do, and `note_path` takes that back when the recursion halts.
template <class CallStack, class Watcher>
struct FastPath {
  static constexpr Step halted = -1;

  CallStack& at;
  Watcher& watch;          ///< It sees each `choose` and `unchoose`, but no solutions.
  Step last;               ///< The recursion halts at the first node that would pass this step.
  bool halts_at_solution;  ///< It also halts at a solution that the engine has to record.
  Step* deepest = &at.levels.back();  ///< It also halts where the engine's stack has to grow.
  Step price = 0;                     ///< The steps of a node that has no `width()`.
  int halted_at =
      0;  ///< The depth at which it halted. The stack leads there, with ranks for values.

  /// Searches below a node and counts the events. Returns the step that it reaches.
  [[gnu::noinline]] Step run(auto node, int width, Reason rejection, int depth, Step step) {
    price = width + 1;
    const Step nodes = std::reduce(at.levels.begin(), at.levels.end());
    const Step uncounted = step - at.counts.steps();
    step = explore(node, node.legal(), &at.levels[depth], step + width);
    if (step == halted) step = at.stack[halted_at].entered;
    const Step guesses = std::reduce(at.levels.begin(), at.levels.end()) - nodes;
    at.counts.add(EventKind::choose, Reason::none, guesses);
    at.counts.add(EventKind::unchoose, Reason::none, guesses - std::max(halted_at - depth, 0));
    at.counts.add(EventKind::reject, rejection, step - uncounted - at.counts.steps());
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
      const Step entered = std::exchange(paid, paid + price_of(child));
      ++level[1];
      const Event choice{EventKind::choose, Reason::none, depth + 1, node.move(lowest(legal))};
      if constexpr (requires { child.site(); }) {
        watch.at_site(choice, child.site());
      } else {
        watch(choice);
      }
      if (next != 0) {
        paid = paid > last || level + 1 == deepest
                   ? halted
                   : explore<(copy + 1) % 6>(child, next, level + 1, paid);
      } else if (child.is_solved()) [[unlikely]] {
        paid = count_solution(entered, price_of(child));
      } else if (paid > last) [[unlikely]] {
        paid = halted;
      } else {
        watch.skipped(depth + 1);  // A dead end is not worth a call.
      }
      if (paid < 0) [[unlikely]]
        return note_path(depth + 1, lowest(legal), entered, price_of(node));
      watch(Event{EventKind::unchoose, Reason::none, depth, {}});
      legal = without_lowest(legal);
    } while (legal != 0);
    return paid;
  }

  Step price_of(const auto& node) const {
    if constexpr (requires { node.width(); }) return node.width() + 1;
    return price;
  }

  [[gnu::noinline]] Step count_solution(Step entered, Step own_price) {
    if (halts_at_solution || entered + own_price > last) return halted;
    at.counts.add(EventKind::solution, Reason::none);
    return entered + 2;
  }

  /// Puts a node on the stack, after those below it, and takes back what its parent paid ahead.
  [[gnu::noinline]] Step note_path(int depth, int rank, Step entered, Step parents_price) {
    halted_at = std::max(halted_at, depth);
    at.stack[depth] = {{0, rank}, entered + 1, at.trail.size(), {}};
    for (; depth <= halted_at; ++depth) at.stack[depth].entered -= parents_price - 1 - rank;
    return halted;
  }
};

}  // namespace backtrack
