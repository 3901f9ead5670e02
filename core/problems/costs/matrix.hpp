// The square table of costs that assignment and the travelling salesman both start from.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace backtrack::costs {

inline constexpr int max_size = 300;

/// A whole number of the instance's smallest unit, so that sums are exact.
using Cost = std::int64_t;
inline constexpr Cost max_cost = 1'000'000'000'000'000;
/// The cost of a missing edge, and of any solution that needs one.
inline constexpr Cost infinite = INT64_MAX;

struct Edge {
  int from = 0;  ///< The row.
  int to = 0;
  bool operator==(const Edge&) const = default;
};

struct Table {
  int size = 0;
  int places = 0;                      ///< The unit is 10 to the minus this.
  std::vector<Cost> cells;             ///< Row by row.
  std::vector<std::string> rows = {};  ///< Their names, or empty.
  std::vector<std::string> columns = {};
  bool is_graph = false;  ///< Rows and columns stand for the same things, such as cities.

  Cost at(int from, int to) const { return cells[from * size + to]; }
  Cost at(Edge edge) const { return at(edge.from, edge.to); }
};

class Matrix : public Table {
 public:
  explicit Matrix(Table table);

  /// The columns that the row has an edge to, by rising cost.
  std::span<const int> cheapest_first(int row) const { return by_cost_[row]; }
  /// An edge whose opposite has another cost, if there is one.
  std::optional<Edge> asymmetry() const;

  std::string text(Cost cost) const;
  double number(Cost cost) const;
  /// Without names, rows have letters and columns are numbered from 1.
  std::string row_name(int row) const;
  std::string column_name(int column) const;

 private:
  std::vector<std::vector<int>> by_cost_;
};

/// A name as a table cell. It is quoted unless it is a number or a plain word. Words such as
/// "total" are quoted too, or the reader would drop their row.
std::string name_cell(const std::string& name);
/// Writes cells as a table that the reader accepts. A small one without names takes one line.
std::string table_text(std::span<const std::string> cells, std::span<const std::string> rows,
                       std::span<const std::string> columns);
std::vector<std::string> cells_of(const Matrix& matrix);

}  // namespace backtrack::costs
