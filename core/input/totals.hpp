// Recognises the sums and means that a spreadsheet has below its rows, or beside them.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/input/row.hpp"

namespace backtrack {

/// Whether one of its words means a total or a mean, in one of many languages.
bool names_total(std::string_view name);
/// Whether the last cell is the sum of the numbers between it and the first.
bool ends_in_sum(const Row& row);

/// How a row compares with the sums of the rows above it.
struct SumComparison {
  std::size_t rows = 0;     ///< The rows above it.
  std::size_t numbers = 0;  ///< The numbers in it.
  std::size_t sums = 0;     ///< Those that are the sum of their column.
  std::size_t means = 0;
  bool sums_differ = false;
};

class ColumnSums {
 public:
  void add(const Row& row);
  /// False once the table is too large for anyone to have added a total by hand.
  bool is_adding() const { return cells_ < 1'000'000; }
  SumComparison compare(const Row& row) const;

 private:
  std::vector<double> sums_;
  std::size_t rows_ = 0;
  std::size_t cells_ = 0;
};

}  // namespace backtrack
