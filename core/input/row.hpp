// Rows of cells, to which every format is reduced. A table, a literal from a program and a few
// plain numbers all become rows, some with a label, so a problem need not know which it was given.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/lines.hpp"

namespace backtrack {

/// No problem takes a longer row. One more cell than this is kept, so that a reader can see that
/// the row is too long, and name its own limit.
inline constexpr std::size_t max_row_cells = 1'000'000;

using Cells = std::vector<std::string>;

enum class RowKind : std::uint8_t {
  line,                ///< A line of a table, or of plain text.
  filler,              ///< A rule such as "---+---", or nothing but separators.
  named_like_comment,  ///< More likely a row than a comment: "#2 pencil,4,40".
  commented_out,       ///< More likely a comment than a row: "# pencil,4,40".
  list,                ///< An innermost list of a literal, or the values of a record.
  value,               ///< `name = 10`
  heading,             ///< The name of the rows that follow: `graph = {`, or "Goal:".
  keys,                ///< The keys of the records that follow.
};

struct Row {
  RowKind kind = RowKind::line;
  int line = 0;
  std::string_view text = {};  ///< As written. For a literal, the rest of its first line.
  std::string label = {};
  Cells cells = {};  ///< Trimmed and unquoted. Empty ones are kept.
  int depth = 0;     ///< How many brackets are around it in a literal.

  /// Without the empty cells at its end.
  std::span<const std::string> filled() const;
  std::size_t width() const { return filled().size(); }
  bool is_literal() const { return kind >= RowKind::list; }
};

using RowSink = std::function<void(const Row&)>;

/// Walks through the lines that are not blank, and keeps none of them.
class Lines {
 public:
  explicit Lines(std::string_view text, int first_number = 1)
      : rest_(text), number_(first_number) {}
  std::optional<Line> next();
  /// Skips to the line after the one that holds `place`, once something has run over several lines.
  void skip_to(const char* place);
  /// From `place` in an earlier line to the end of the text.
  std::string_view from(const char* place) const { return {place, rest_.data() + rest_.size()}; }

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
/// The cells of a table's row, trimmed and unquoted as in RFC 4180. Empty cells are kept. A space
/// as the delimiter stands for any run of blanks, and bars may also frame the row.
Cells split_cells(std::string_view text, char delimiter);
/// Like `split_cells`, but reuses the memory of `cells`, which matters in a large file.
void split_row(std::string_view text, char delimiter, Cells& cells);
/// The delimiter of a table: a tab, semicolon, bar or comma, or else a space.
char guess_delimiter(const std::vector<Line>& lines);

/// The line without a "- ", "* " or "a) " at its start. Only some formats can tell these from data.
std::string_view without_bullet(std::string_view line);
/// Makes the name at the start of a line such as "A: B, C" or "Goal:" its label. Other rows stay as
/// they are.
Row with_label(Row row);
/// A name's letters in lower case, to compare by: "Max. Weight" and "max_weight" are "maxweight".
std::string key_of(std::string_view name);
/// Whether the name is one of the `keys`, which are separated by spaces.
bool is_among(std::string_view key, std::string_view keys);
/// Whether a column of this name only numbers the rows.
inline bool is_index_header(std::string_view name) {
  return key_of(name).empty() || is_among(key_of(name), "i id index no nr row unnamed");
}

/// The first `most` items, or all of them if there are fewer.
auto first_few(const auto& items, std::size_t most) {
  return std::span(items).first(std::min(items.size(), most));
}
/// The index of the first item that passes the test, or the number of items if none does.
std::size_t first_index(const auto& items, auto test) {
  return static_cast<std::size_t>(std::ranges::find_if(items, test) - items.begin());
}

}  // namespace backtrack
