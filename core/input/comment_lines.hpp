// Decides whether a line that begins with `#`, `%` or `//` is a comment. "#2 pencil,4,40" may well
// be a row of a table.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "core/input/row_pattern.hpp"
#include "core/text/lines.hpp"

namespace backtrack {

enum class CommentKind : std::uint8_t {
  comment,
  commented_row,  ///< It is like the rows, but more likely a comment: "# pencil,4,40".
  row,            ///< Its name begins with the mark.
  header,         ///< The mark heads a column: "#,weight,value".
};

/// Whether the line starts with `#`, `%` or `//`, and no space follows.
bool has_unspaced_mark(std::string_view line);

/// Compares such a line with the lines that are plainly rows: it is likely a row if it looks like
/// them.
class CommentClassifier {
 public:
  CommentClassifier() = default;
  /// `unmarked` are plainly rows, and `unspaced` start like "#2". It borrows the text of both.
  CommentClassifier(std::span<const Line> unmarked, std::span<const Line> unspaced, char delimiter);

  CommentKind classify(std::string_view line) const;

 private:
  RowPattern pattern_of(std::string_view line) const;
  bool is_usual(const RowPattern& pattern) const;
  bool is_row_of_other_length(std::string_view line) const;
  bool has_width(std::size_t cells) const;
  bool has_known_name(std::string_view text) const;
  bool is_named_with_mark(std::string_view line) const;

  char delimiter_ = ' ';
  std::vector<RowPattern> patterns_;
  bool is_ragged_ = false;    ///< Whether the rows differ in length.
  bool is_labelled_ = false;  ///< Most lines are like "A: B, C".
  std::set<std::string_view> names_;
  /// The names on lines that have numbers, so none from a title or a header.
  std::set<std::string_view> names_by_numbers_;
};

}  // namespace backtrack
