// The heuristics of N-Queens: looking ahead, the choice of a row, and the order of its columns.
#include "core/problems/queens/rules.hpp"

#include <cstdlib>

#include "core/search/random.hpp"

namespace backtrack::queens {

/// Cuts the node if any row has no safe square. Failing that, it may force the queen of the first
/// row that has only one.
[[gnu::noinline]] NodeStatus Rules::forward_checking() const {
  NodeStatus found = NodeStatus::branch();
  for (const int row : Members(bits_.empty_rows)) {
    const Bits safe = safe_columns(row);
    if (safe == 0) return NodeStatus::cut(Reason::wipeout, {row, -1});
    if (options_.propagate == Propagate::forced && is_single(safe) &&
        found.kind == NodeStatus::Kind::branch) {
      found = NodeStatus::forced({row, lowest(safe)}, Reason::naked_single);
    }
  }
  return found;
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> rows;
  for (const int row : Members(bits_.empty_rows)) rows.push_back(row);
  return rows;
}

[[gnu::noinline]] int Rules::minimum_remaining_values() const {
  return least_by(bits_.empty_rows, [this](int row) { return size_of(safe_columns(row)); });
}

/// The order depends only on the seed and the board, so a replay draws the same columns.
[[gnu::noinline]] int Rules::at_random(Bits untried) const {
  Random random(options_.seed);
  for (int row = 0; row < size_; ++row) random.stir(static_cast<Bits>(column_of_[row]));
  return random.first_among(untried,
                            options_.candidates == Candidates::all ? untried : all_columns_);
}

[[gnu::noinline]] int Rules::middle_out(Bits untried) const {
  return least_by(untried, [this](int column) { return std::abs(2 * column + 1 - size_); });
}

}  // namespace backtrack::queens
