// Backtracking as a textbook writes it. Read this first. The engine is this recursion with its
// stack made explicit, so that it can pause; a test holds the two equal, event for event.
#pragma once

#include "core/search/rules.hpp"

namespace backtrack::reference {

/// Searches below the current node, and returns the number of solutions there.
template <SearchRules Rules>
Step explore(Rules& rules, int depth, auto& emit) {
  std::vector<Move> forced;
  NodeStatus found = rules.examine();
  for (; found.is_deduction(); found = rules.examine()) {
    if (found.kind == NodeStatus::Kind::forced) rules.play(forced.emplace_back(found.move));
    emit({found.event_kind(), found.reason, depth, found.move});
  }
  if (found.kind == NodeStatus::Kind::cut) emit({EventKind::cut, found.reason, depth, found.move});

  Step solutions = found.kind == NodeStatus::Kind::solution ? 1 : 0;
  if (solutions > 0) emit({EventKind::solution, Reason::none, depth, {}});

  if (found.kind == NodeStatus::Kind::branch) {
    for (auto choices = rules.branch(); !choices.empty();) {
      const auto [move, objection] = rules.next(choices);
      if (objection != Reason::none) {
        emit({EventKind::reject, objection, depth, move});
        continue;
      }
      rules.play(move);  // Choose...
      emit({EventKind::choose, Reason::none, depth + 1, move});
      solutions += explore(rules, depth + 1, emit);  // ...explore...
      if (solutions > 0 && rules.find() == Find::first) return solutions;
      rules.undo(move);  // ...and unchoose.
      emit({EventKind::unchoose, why_undone(rules), depth, move});
      if (why_undone(rules) == Reason::innocent) break;  // Backjumping.
      if constexpr (CutsAfterChild<Rules>) {
        if (const Reason why = rules.cut_after_child(); why != Reason::none && !choices.empty()) {
          emit({EventKind::cut, why, depth, {}});
          break;
        }
      }
    }
  }
  for (; !forced.empty(); forced.pop_back()) rules.undo(forced.back());
  return solutions;
}

/// `emit` takes a `const Event&`.
template <SearchRules Rules>
void solve(Rules rules, auto emit) {
  if constexpr (ChecksFirst<Rules>) {
    if (rules.hopeless()) return;
  }
  if constexpr (Deepens<Rules>) {
    while (explore(rules, 0, emit) == 0 && rules.deepen())
      emit({EventKind::deepen, Reason::none, 0, {}});
  } else {
    explore(rules, 0, emit);
  }
}

}  // namespace backtrack::reference
