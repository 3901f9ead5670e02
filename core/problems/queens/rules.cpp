// The heuristics of N-Queens: looking ahead, the choice of a row, and the order of its columns.
#include "core/problems/queens/rules.hpp"

#include <cstdlib>

#include "core/search/random.hpp"

namespace backtrack::queens {

/// Forward checking. A dead row anywhere outranks a forced queen, which it would make pointless.
Finding Rules::look_ahead() const {
  Finding found = Finding::branch();
  for (const int row : Members(empty_rows_)) {
    const Bits safe = safe_columns(row);
    if (safe == 0) return Finding::cut(Reason::wipeout, {row, -1});
    if (options_.propagate == Propagate::forced && is_single(safe) &&
        found.kind == Finding::Kind::branch) {
      found = Finding::forced({row, lowest(safe)}, Reason::naked_single);
    }
  }
  return found;
}

std::vector<int> Rules::open_variables() const {
  std::vector<int> rows;
  for (const int row : Members(empty_rows_)) rows.push_back(row);
  return rows;
}

int Rules::row_with_fewest() const {
  int best_row = 0;
  int fewest = size_ + 1;
  for (const int row : Members(empty_rows_)) {
    if (const int count = size_of(safe_columns(row)); count < fewest) {
      best_row = row;
      fewest = count;
    }
  }
  return best_row;
}

/// The next column under a value order other than ascending.
int Rules::preferred(Bits untried) const {
  if (options_.values == Values::random) {
    Random random(options_.seed);
    for (int row = 0; row < size_; ++row) random.stir(static_cast<Bits>(column_of_[row]));
    return random.stir(untried).member_of(untried);
  }
  const auto from_middle = [this](int column) { return std::abs(2 * column + 1 - size_); };
  int best = lowest(untried);
  for (const int column : Members(untried)) {
    if (from_middle(column) < from_middle(best)) best = column;
  }
  return best;
}

}  // namespace backtrack::queens
