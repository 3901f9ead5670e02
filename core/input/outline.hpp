// The parts of a table: a title, a header, a row of units, the rows of data, and footnotes.
#pragma once

#include <map>
#include <span>
#include <string>

#include "core/input/row.hpp"
#include "core/input/shape.hpp"

namespace backtrack {

/// What a table's first rows tell about all of them.
class TableOutline {
 public:
  /// The rows of plain text, without any settings.
  TableOutline(std::span<const Row> rows, char delimiter);

  /// Whether the row is a title or a footnote. One that `stands_apart` is below a blank row.
  [[nodiscard]] bool is_remark(const Row& row, bool stands_apart) const;
  /// Whether most rows start with a name.
  [[nodiscard]] bool has_names() const { return usual_.size() > 0 && usual_.leading_words() > 0; }
  [[nodiscard]] std::size_t width() const { return usual_.size(); }
  /// Of the first row of data that has numbers; 0 if the table is all names.
  [[nodiscard]] int first_line() const { return first_line_; }

  Row header;  ///< The words above columns of numbers. Its line is 0 if there are none.
  Row units;   ///< Likewise, a row of units below them.
  bool has_total_column = false;

 private:
  void count_names(std::span<const Row> rows);
  void find_usual_row(std::span<const Row> rows);
  void find_header(std::span<const Row> above);
  void find_total_column(std::span<const Row> body);
  [[nodiscard]] bool is_data(const Row& row) const;
  [[nodiscard]] bool is_unlike_names(const Row& row, const RowShape& shape) const;
  [[nodiscard]] bool is_phrase(const std::string& start, const RowShape& shape) const;
  [[nodiscard]] bool is_known(const std::string& name) const;
  [[nodiscard]] bool is_title(const Row& row, const RowShape& shape) const;
  [[nodiscard]] bool is_footnote(const Row& row, const RowShape& shape, bool stands_apart) const;

  bool is_spaced_;
  RowShape usual_{{}};
  int first_line_ = 0;
  bool is_ragged_ = false;
  bool is_labelled_ = false;
  std::map<std::string, int> names_;  ///< On how many rows each occurs.
};

}  // namespace backtrack
