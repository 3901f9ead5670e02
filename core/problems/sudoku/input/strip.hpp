// The cells on one line of the input: a whole puzzle, one of its rows, or a single cell.
#pragma once

#include "core/input/row.hpp"

namespace backtrack::sudoku {

/// A cell is a number from 0 to 16 as written, or one of these.
inline constexpr int blank_mark = -1;
inline constexpr int unreadable = -2;

struct Strip {
  Line line;
  std::vector<int> cells = {};
  std::string stray = {};  ///< The first thing on the line that is no cell.
  bool has_more = false;   ///< An id, a solution or a rating stands beside the puzzle.
  bool ends_block = false;
  Line title = {};

  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

/// The side of a Sudoku with so many cells, or 0.
int side_for(std::size_t cells);

/// One character to a cell.
Strip read_characters(Line line, std::string_view text);
/// One field to a cell; empty if any field is more than a cell.
std::optional<Strip> read_fields(Line line, std::span<const std::string> fields);
/// A spreadsheet row, whose empty cells are blanks.
std::optional<Strip> read_spreadsheet_row(Line line);
/// Whichever of these fits.
Strip read_strip(Line line);
/// One, or one for each string if each is a whole puzzle.
std::vector<Strip> read_literal(const Row& row);

/// Lines such as "------+------" and "========" between boxes or puzzles.
bool is_rule(std::string_view text);
bool is_title(std::string_view text);

}  // namespace backtrack::sudoku
