// A user's text, cut into rows of cells. Its delimiter, comments and literals are recognised once,
// for all the problems that try to read it.
//
// Start here for core/input, which knows formats but no problems. A `Document` yields the `Row`s of
// row.hpp, whether the text is a table or a literal from a program (literal.hpp). The other headers
// each answer one question about such rows: which are comments (comment_lines.hpp), which are the
// header, titles and footnotes (table_layout.hpp), or which are totals (totals.hpp).
#pragma once

#include "core/input/comment_lines.hpp"
#include "core/input/row.hpp"

namespace backtrack {

/// A comment by which a text asks to be read as it stands, with no totals left out.
inline constexpr std::string_view verbatim_line = "# verbatim";

/// It borrows the text, and keeps only its first rows, so its size does not grow with the text's.
class Document {
 public:
  explicit Document(std::string_view text);

  std::string_view text() const { return text_; }
  /// What separates the cells: a tab, semicolon, bar or comma, or else a space for any run of
  /// blanks.
  char delimiter() const { return delimiter_; }
  /// The first lines that hold data, without their comments, and cut short if they are very long.
  const std::vector<Line>& first_lines() const { return first_lines_; }
  /// The first rows that hold data. They are enough to tell one format from another.
  const std::vector<Row>& head() const { return head_; }
  bool is_head_whole() const { return is_head_whole_; }
  /// Whether `verbatim_line` is among its first lines.
  bool is_verbatim() const { return is_verbatim_; }
  /// The comment just above the data, without its mark: NumPy puts a table's header there.
  std::string_view caption() const { return caption_; }

  /// The next line that is not blank. Block comments are skipped.
  std::optional<Line> next_line(Lines& lines) const;
  /// The line without its comment, its triple quotes, and its number or bullet if the text is a
  /// list.
  std::string_view data_in(std::string_view line) const;
  /// Passes every row to `take`. Returns the line of a bracket that never closes, or 0. Throws
  /// `InputError` at a faulty literal.
  int each_row(const RowSink& take) const;
  /// Tells whether a line that starts as a comment does is really one.
  CommentKind classify(std::string_view line) const { return comments_.classify(line); }

 private:
  /// Fills `first_lines_`, and returns the lines that start like "#2", which may be rows or
  /// comments.
  std::vector<Line> sample_lines();
  void find_numbering();
  void find_corner();
  void sample_rows();
  std::string_view record_at(const Line& line, Lines& lines) const;
  bool read_line(std::string_view text, Row& row) const;

  std::string_view text_;
  std::vector<Line> first_lines_;
  std::vector<Row> head_;
  std::string_view caption_;
  char delimiter_ = ' ';
  bool is_head_whole_ = false;
  bool is_verbatim_ = false;
  bool is_numbered_ = false;
  bool has_long_string_ = false;  ///< Whether the text has a string in triple quotes.
  int corner_line_ = 0;           ///< The line of a header that lacks its first cell, or 0.
  std::size_t width_ = 0;         ///< The commonest number of cells.
  /// A block comment that begins after this place is never closed, and so is no comment.
  std::size_t last_comment_end_;
  CommentClassifier comments_;
};

/// The line without its comment. A `#` inside quotes starts no comment.
std::string_view data_of(std::string_view line);

}  // namespace backtrack
