// Backtracking as a textbook writes it. Read `explore` first. The engine is this recursion with its
// stack made explicit, so that it can pause. A test checks that the two emit the same events.
#pragma once

#include "core/search/rules.hpp"

namespace backtrack::reference {

template <SearchRules Rules>
NodeStatus propagate(Rules& rules, int depth, std::vector<Move>& forced, auto& emit);
template <SearchRules Rules>
bool skips_siblings(const Rules& rules, int depth, bool are_any_left, auto& emit);

/// Searches below the current node, and returns the number of solutions there.
template <SearchRules Rules>
std::int64_t explore(Rules& rules, int depth, auto& emit) {
  std::vector<Move> forced;
  const NodeStatus node = reference::propagate(rules, depth, forced, emit);
  if (node.kind == NodeStatus::Kind::cut) emit({EventKind::cut, node.reason, depth, node.move});

  std::int64_t solutions = node.kind == NodeStatus::Kind::solution ? 1 : 0;
  if (solutions > 0) emit({EventKind::solution, Reason::none, depth, {}});

  if (node.kind == NodeStatus::Kind::branch) {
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
      if (skips_siblings(rules, depth, !choices.empty(), emit)) break;
    }
  }
  for (; !forced.empty(); forced.pop_back()) rules.undo(forced.back());
  return solutions;
}

/// Makes the moves that need no guess, such as a Sudoku cell with one digit left. Then it returns
/// what the node is. Without propagation, this is just `rules.examine()`.
template <SearchRules Rules>
NodeStatus propagate(Rules& rules, int depth, std::vector<Move>& forced, auto& emit) {
  NodeStatus node = rules.examine();
  for (; node.is_deduction(); node = rules.examine()) {
    if (node.kind == NodeStatus::Kind::forced) rules.play(forced.emplace_back(node.move));
    emit({node.event_kind(), node.reason, depth, node.move});
  }
  return node;
}

/// Whether the child that has just returned makes the other candidates needless. In plain
/// backtracking it never does. With backjumping or alpha-beta it may.
template <SearchRules Rules>
bool skips_siblings(const Rules& rules, [[maybe_unused]] int depth,
                    [[maybe_unused]] bool are_any_left, [[maybe_unused]] auto& emit) {
  if constexpr (CutsAfterChild<Rules>) {
    if (const Reason why = rules.cut_after_child(); why != Reason::none && are_any_left) {
      emit({EventKind::cut, why, depth, {}});
      return true;
    }
  }
  return why_undone(rules) == Reason::innocent;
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
