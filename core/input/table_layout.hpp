// Finds the parts of a table: a title, a header, a row of units, the rows of data, and footnotes.
#pragma once

#include <map>
#include <span>
#include <string>

#include "core/input/row.hpp"
#include "core/input/row_pattern.hpp"

namespace backtrack {

/// It looks only at the first rows, and takes the rest of the table to be like them.
class TableLayout {
 public:
  /// `rows` must have no literals, and no settings such as "capacity: 10".
  TableLayout(std::span<const Row> rows, char delimiter);

  /// Whether the row is a title or a footnote. One that `stands_apart` is below a blank row.
  bool is_remark(const Row& row, bool stands_apart) const;
  /// Whether most rows start with a name.
  bool has_names() const { return usual_.size() > 0 && usual_.leading_words() > 0; }
  std::size_t width() const { return usual_.size(); }
  /// The line of the first row of data that has numbers, or 0 if the table has only names.
  int first_line() const { return first_line_; }

  Row header;  ///< The words above columns of numbers. Its line is 0 if there are none.
  Row units;   ///< A row of units below the header. Its line is 0 if there is none.
  bool has_total_column = false;

 private:
  void count_names(std::span<const Row> rows);
  void find_usual_row(std::span<const Row> rows);
  void find_header(std::span<const Row> above);
  void find_total_column(std::span<const Row> body);
  bool is_data(const Row& row) const;
  bool is_unlike_names(const Row& row, const RowPattern& pattern) const;
  bool is_phrase(const std::string& start, const RowPattern& pattern) const;
  bool is_known(const std::string& name) const;
  bool is_title(const Row& row, const RowPattern& pattern) const;
  bool is_footnote(const Row& row, const RowPattern& pattern, bool stands_apart) const;

  bool is_spaced_;  ///< Whether spaces separate the cells.
  RowPattern usual_{{}};
  int first_line_ = 0;
  bool is_ragged_ = false;            ///< Whether the rows differ in length.
  bool is_labelled_ = false;          ///< Whether most rows are like "A: B, C".
  std::map<std::string, int> names_;  ///< For each name, the number of rows that have it.
};

}  // namespace backtrack
