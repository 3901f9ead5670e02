// Decoded text, recognised once for all the problems that may want it.
#pragma once

#include "core/input/marked.hpp"
#include "core/input/row.hpp"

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
  [[nodiscard]] bool is_head_whole() const { return is_head_whole_; }
  /// The comment just above the data, without its mark: NumPy puts a table's header there.
  [[nodiscard]] std::string_view caption() const { return caption_; }

  /// The next of its lines, or what follows a block comment that begins there.
  [[nodiscard]] std::optional<Line> next_line(Lines& lines) const;
  /// The line without its comment, its triple quotes, and its number or bullet in such a list.
  [[nodiscard]] std::string_view data_in(std::string_view line) const;
  /// Throws `InputError` at a faulty literal. Returns the line of a bracket that never closes, or
  /// 0.
  int each_row(const RowSink& take) const;
  /// What a line is that has no data before the mark of a comment.
  [[nodiscard]] Marked classify(std::string_view line) const { return marked_.classify(line); }

 private:
  /// Returns those among them that have a tight mark.
  std::vector<Line> sample_lines();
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
  bool is_head_whole_ = false;
  bool is_numbered_ = false;
  bool has_long_string_ = false;  ///< In triple quotes.
  int corner_line_ = 0;           ///< A header that has no cell above the rows' numbers.
  std::size_t width_ = 0;         ///< Of most rows.
  /// A block comment that begins after this place is never closed, and so is no comment.
  std::size_t last_comment_end_;
  MarkedLines marked_;
};

/// The line without its comment. Quotes hide a comment's mark.
std::string_view data_of(std::string_view line);

}  // namespace backtrack
