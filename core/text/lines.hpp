// Cutting decoded text into lines, and lines into cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace backtrack {

struct Line {
  std::string_view text;
  int number = 0;  ///< From 1.
};

/// Every line, blank ones too.
std::vector<Line> split_lines(std::string_view text);

std::string_view trimmed(std::string_view text, std::string_view padding = " \t\n");
std::string_view without_comment(std::string_view line);

inline constexpr std::string_view blanks = " \t";
/// All that people put between the numbers of a list.
inline constexpr std::string_view list_separators = " \t,;[](){}\"";

/// The non-empty runs between separators.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = blanks);

/// The separator of a table: a tab, semicolon, bar or comma, else a space for any run of blanks.
char guess_delimiter(const std::vector<Line>& lines);
/// The cells of a table row, trimmed and unquoted. Empty cells are kept.
std::vector<std::string> split_cells(std::string_view row, char delimiter);

/// The pieces between separators, empty ones too, with their quotes still on.
std::vector<std::string_view> split_outside_quotes(std::string_view text,
                                                   std::string_view separators);

/// The inverse of `split_cells`: `cell` in quotes, as CSV wants it.
std::string quoted_cell(std::string_view cell);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Bytes of non-ASCII characters count as letters.
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}
/// Whether the line reads as a title or a header: it opens with a word of two letters or more.
bool is_heading(std::string_view line);

}  // namespace backtrack
