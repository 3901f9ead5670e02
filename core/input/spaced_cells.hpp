// Mends a table whose cells are separated by spaces. Splitting it at every space also splits "New
// York", "Job 1", "5 kg" and "Weight (kg)".
#pragma once

#include <set>
#include <span>
#include <string>

#include "core/input/row.hpp"

namespace backtrack {

/// The pieces between runs of two spaces or more.
Cells columns_in(std::string_view text);

/// Joins the words that belong to one cell again.
class SpacedCells {
 public:
  /// The first rows of the table, with a cell for each word.
  explicit SpacedCells(std::span<const Row> rows);

  void rejoin(Row& row) const;

 private:
  void join_known_names(Cells& cells) const;

  std::set<std::string> long_names_;
  std::size_t columns_ = 0;    ///< Their number, if wide gaps separate the columns; else 0.
  std::size_t width_ = 0;      ///< The cells in a row whose name is one word.
  int first_number_line_ = 0;  ///< The first line with several numbers.
  bool has_numbered_names_ = false;
  /// The fewest numbers that make the words before them one name.
  std::size_t numbers_after_name_ = 2;
};

}  // namespace backtrack
