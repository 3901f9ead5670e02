// What every form comes down to. A table, a literal from a program and a few plain numbers are all
// rows of cells, some with a name, so a problem need not know which of them it was given.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/lines.hpp"

namespace backtrack {

/// No problem takes a longer row. One more cell is kept, so that its own limit is the one named.
inline constexpr std::size_t max_row_cells = 1'000'000;

using Cells = std::vector<std::string>;

enum class RowKind : std::uint8_t {
  line,     ///< Of a table, or of plain text.
  filler,   ///< A rule such as "---+---", or nothing but separators.
  marked,   ///< Starts like a comment, but is more likely a row: "#2 pencil,4,40".
  comment,  ///< Has the cells of a row, but is more likely a comment: "# pencil,4,40".
  list,     ///< An innermost list of a literal, or the values of a record.
  value,    ///< `name = 10`
  heading,  ///< The name of the rows that follow: `graph = {`, or "Goal:".
  keys,     ///< Those of the records that follow.
};

struct Row {
  RowKind kind = RowKind::line;
  int line = 0;
  std::string_view text = {};  ///< As written; of a literal, the rest of the line it starts on.
  std::string label = {};
  Cells cells = {};  ///< Trimmed and unquoted. Empty ones are kept.
  int depth = 0;     ///< The brackets around it in a literal.

  /// Without the empty cells at its end.
  [[nodiscard]] std::span<const std::string> filled() const;
  [[nodiscard]] std::size_t width() const { return filled().size(); }
  [[nodiscard]] bool is_literal() const { return kind >= RowKind::list; }
};

using RowSink = std::function<void(const Row&)>;

/// Walks through the lines that are not blank, and keeps none of them.
class Lines {
 public:
  explicit Lines(std::string_view text, int first_number = 1)
      : rest_(text), number_(first_number) {}
  std::optional<Line> next();
  /// Goes on after the line that holds `place`, for something that ran over several lines.
  void skip_to(const char* place);
  /// From `place` in an earlier line to the end of the text.
  [[nodiscard]] std::string_view from(const char* place) const {
    return {place, rest_.data() + rest_.size()};
  }

 private:
  std::string_view rest_;
  int number_;
};

/// Removes the next run between separators from `text`; empty at its end.
std::string_view take_word(std::string_view& text, std::string_view separators = blanks);
/// Removes all up to the next separator that is not in quotes, and that separator.
std::string_view take_piece(std::string_view& text, std::string_view separators);
/// The runs between separators, up to one more than `max_row_cells`.
Cells words_of(std::string_view text, std::string_view separators = blanks);
/// Fills `cells` as RFC 4180 has it. A space stands for any run of blanks, and bars may frame a
/// row.
void split_row(std::string_view text, char delimiter, Cells& cells);

/// A line such as "A: B, C" or "Goal:" with its name as the label. Other rows stay as they are.
Row with_label(Row row);
/// A name's letters in lower case, to compare by: "Max. Weight" and "max_weight" are "maxweight".
std::string key_of(std::string_view name);
/// Whether the name is one of the `keys`, which are separated by spaces.
bool is_among(std::string_view key, std::string_view keys);
/// Whether a column of this name only numbers the rows.
inline bool is_index_header(std::string_view name) {
  return key_of(name).empty() || is_among(key_of(name), "i id index no nr row unnamed");
}

}  // namespace backtrack
