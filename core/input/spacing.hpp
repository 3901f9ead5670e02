// Where spaces part the cells, they also part "New York", "Job 1", "5 kg" and "Weight (kg)".
#pragma once

#include <set>
#include <span>
#include <string>

#include "core/input/row.hpp"

namespace backtrack {

/// The pieces between runs of two spaces or more.
Cells columns_in(std::string_view text);

/// Puts the words of such a table together again, as the cells that were meant.
class Spacing {
 public:
  /// The first rows of the table, with a cell for each word.
  explicit Spacing(std::span<const Row> rows);

  void rejoin(Row& row) const;

 private:
  void join_known_names(Cells& cells) const;

  std::set<std::string> long_names_;
  std::size_t columns_ = 0;    ///< If it takes two spaces to part them; else 0.
  std::size_t width_ = 0;      ///< Of a row whose name is one word.
  int first_number_line_ = 0;  ///< Of a row with several numbers, below any header.
  bool has_numbered_names_ = false;
  /// The fewest numbers that make the words before them one name.
  std::size_t numbers_after_name_ = 2;
};

}  // namespace backtrack
