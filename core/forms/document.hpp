// Decoded text, recognised once for all the problems that may want it.
#pragma once

#include "core/forms/row.hpp"

namespace backtrack {

/// It borrows the text, and keeps only its first rows, so its size does not grow with the text's.
class Document {
 public:
  explicit Document(std::string_view text);

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Of its table: a tab, semicolon, bar or comma, else a space for any run of blanks.
  [[nodiscard]] char delimiter() const { return delimiter_; }
  /// The first lines that hold data, without their comments, and cut short if they are very long.
  [[nodiscard]] const std::vector<Line>& first_lines() const { return first_lines_; }
  /// The first rows that hold data: enough to tell one form from another.
  [[nodiscard]] const std::vector<Row>& head() const { return head_; }
  /// The comment just above the data, without its mark: NumPy puts a table's header there.
  [[nodiscard]] std::string_view caption() const { return caption_; }

  /// The line without its comment, and without its number or bullet if the text is such a list.
  [[nodiscard]] std::string_view data_in(std::string_view line) const;
  /// Throws `InputError` at a faulty literal. Returns the line of a bracket that never closes, or
  /// 0.
  int each_row(const RowSink& take) const;
  /// Whether a row of the kind `comment` is more likely one whose name starts with the mark.
  [[nodiscard]] bool is_named_with_mark(const Row& row) const;

 private:
  void sample_lines();
  void find_numbering();
  void find_corner();
  void sample_rows();
  [[nodiscard]] std::string_view record_at(const Line& line, Lines& lines) const;
  [[nodiscard]] bool read_line(std::string_view text, Row& row) const;

  std::string_view text_;
  std::vector<Line> first_lines_;
  std::vector<Row> head_;
  std::string_view caption_;
  char delimiter_ = ' ';
  bool is_numbered_ = false;
  int corner_line_ = 0;  ///< A header that has no cell above the rows' numbers.
  Cells usual_;          ///< A row of the table, to compare a doubtful one with.
};

/// The line without its comment. Quotes hide a comment's mark.
std::string_view data_of(std::string_view line);

}  // namespace backtrack
