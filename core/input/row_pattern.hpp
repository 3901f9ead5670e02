// What a row looks like, apart from what it says: which of its cells are words and which are
// numbers, and whether it reads as prose.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/input/row.hpp"

namespace backtrack {

/// Whether the cell says that there is no entry, as "-", "inf" and "NaN" do.
bool means_none(std::string_view cell);

bool has_date(std::string_view text);
bool has_footnote_sign(std::string_view text);
/// Whether the text is more likely a remark than a name.
bool is_prose(std::string_view text);

/// Whether one of the edges or roads ends where another begins.
bool are_linked(std::span<const Cells> edges);

/// Whether a line that was taken for the title of a grid is its first row, with a bad cell. Ask
/// only if the grid is short of a row.
bool is_faulty_first_row(const Line& title, const Line& next);

/// The kind of each cell: "Ann,9,-,7" is a word, a number, a blank and a number.
class RowPattern {
 public:
  explicit RowPattern(std::span<const std::string> cells);

  std::size_t size() const { return kinds_.size(); }
  std::size_t words() const;
  std::size_t numbers() const;
  /// How many words it starts with.
  std::size_t leading_words() const;
  bool is_word(std::size_t cell) const { return kinds_[cell] == word; }
  bool is_number(std::size_t cell) const { return kinds_[cell] == number; }

  /// Whether both have as many cells, and neither has a word where the other has a number.
  bool is_like(const RowPattern& other) const;
  /// Whether it is like the other's first cells, as a row is that lacks its last cells.
  bool is_like_start_of(RowPattern other) const;
  /// Drops the blanks and shortens each run to one cell, so that rows of different lengths can be
  /// compared.
  RowPattern collapsed() const;
  bool operator==(const RowPattern&) const = default;

 private:
  static constexpr char word = 'w';
  static constexpr char number = 'n';
  static constexpr char blank = '-';

  std::string kinds_;
};

}  // namespace backtrack
