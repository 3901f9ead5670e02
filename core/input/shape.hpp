// What a row looks like, apart from what it says: where it has words, and where numbers.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/text/lines.hpp"

namespace backtrack {

/// Whether the cell says that there is no entry, as "-", "inf" and "NaN" do.
bool means_none(std::string_view cell);

bool has_date(std::string_view text);
bool has_footnote_sign(std::string_view text);
/// Whether the text is more likely a remark than a name.
bool is_prose(std::string_view text);

/// Whether a line that was taken for the title of a grid is its first row, with a bad cell. Ask
/// only if the grid is short of a row.
bool is_faulty_first_row(const Line& title, const Line& next);

/// One mark for each cell: "Ann,9,-,7" is a word, a number, a blank and a number.
class RowShape {
 public:
  explicit RowShape(std::span<const std::string> cells);

  [[nodiscard]] std::size_t size() const { return marks_.size(); }
  [[nodiscard]] std::size_t words() const;
  [[nodiscard]] std::size_t numbers() const;
  /// How many words it starts with.
  [[nodiscard]] std::size_t leading_words() const;
  [[nodiscard]] bool is_word(std::size_t cell) const { return marks_[cell] == word; }
  [[nodiscard]] bool is_number(std::size_t cell) const { return marks_[cell] == number; }

  /// Whether both have as many cells, and neither has a word where the other has a number.
  [[nodiscard]] bool is_like(const RowShape& other) const;
  /// Whether it is like the other's first cells, as a row is that lacks its last.
  [[nodiscard]] bool is_like_start_of(RowShape other) const;
  /// With no blanks and one mark for each run, to compare rows of different lengths.
  [[nodiscard]] RowShape outline() const;
  bool operator==(const RowShape&) const = default;

 private:
  static constexpr char word = 'w';
  static constexpr char number = 'n';
  static constexpr char blank = '-';

  std::string marks_;
};

}  // namespace backtrack
