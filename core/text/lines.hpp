// Cuts text into lines and words.
//
// Start here for core/text, which has the string tools that all other folders use: encoding.hpp
// turns a file's bytes into text, numbers.hpp reads numbers exactly, wording.hpp writes them for
// messages, escaping.hpp writes names for other formats, and input_error.hpp reports bad input.
#pragma once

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

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool contains(std::string_view text, char c) {
  return text.find(c) != std::string_view::npos;
}
inline bool contains_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}
inline bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == std::string_view::npos;
}

inline constexpr std::string_view blanks = " \t";
/// What a spreadsheet leaves around the text of a row: blanks, separators and quotes.
inline constexpr std::string_view cell_padding = " \t,;\"";
/// The characters that people put between and around the numbers of a list.
inline constexpr std::string_view list_separators = " \t,;[](){}\"";

/// The non-empty runs between separators.
std::vector<std::string_view> split_words(std::string_view text,
                                          std::string_view separators = blanks);

/// The pieces between separators, empty ones too, with their quotes still on.
std::vector<std::string_view> split_outside_quotes(std::string_view text,
                                                   std::string_view separators);

/// The cell in quotes, with its own quotes doubled, as CSV wants it.
std::string quoted_cell(std::string_view cell);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Bytes of non-ASCII characters count as letters.
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c & 0x80) != 0;
}
inline bool is_word_character(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
/// Whether the line reads as a title or a header: it opens with a word of two letters or more.
bool is_heading(std::string_view line);

}  // namespace backtrack
