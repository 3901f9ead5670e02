// Lines that begin with the mark of a comment. "#2 pencil,4,40" may well be a row of a table.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "core/input/shape.hpp"
#include "core/text/lines.hpp"

namespace backtrack {

enum class Marked : std::uint8_t {
  comment,
  commented_row,  ///< It is like the rows, but more likely a comment: "# pencil,4,40".
  row,            ///< Its name begins with the mark.
  header,         ///< The mark heads a column: "#,weight,value".
};

/// Whether the line starts with `#`, `%` or `//`, and no space follows.
bool has_tight_mark(std::string_view line);

/// Tells marked lines apart, by comparing them with the other lines of the text.
class MarkedLines {
 public:
  MarkedLines() = default;
  /// It borrows the lines' text. Those that are `tight` have a tight mark.
  MarkedLines(std::span<const Line> unmarked, std::span<const Line> tight, char delimiter);

  [[nodiscard]] Marked classify(std::string_view line) const;

 private:
  [[nodiscard]] RowShape shape_of(std::string_view line) const;
  [[nodiscard]] bool is_usual(const RowShape& shape) const;
  [[nodiscard]] bool is_row_of_other_length(std::string_view line) const;
  [[nodiscard]] bool has_width(std::size_t cells) const;
  [[nodiscard]] bool has_known_name(std::string_view text) const;
  [[nodiscard]] bool is_named_with_mark(std::string_view line) const;

  char delimiter_ = ' ';
  std::vector<RowShape> shapes_;
  bool is_ragged_ = false;
  bool is_labelled_ = false;  ///< Most lines are like "A: B, C".
  std::set<std::string_view> names_;
  std::set<std::string_view> names_by_numbers_;  ///< So none of a title or a header.
};

}  // namespace backtrack
