// Reads the cells on one line of the input: a whole puzzle, one of its rows, or a single cell.
#pragma once

#include "core/input/row.hpp"

namespace backtrack::sudoku {

/// A cell is a number from 0 to 16 as written, or one of these.
inline constexpr int blank_mark = -1;
inline constexpr int unreadable = -2;

struct CellRow {
  Line line;
  std::vector<int> cells = {};
  std::string stray = {};  ///< The first thing on the line that is no cell.
  bool has_more = false;   ///< An id, a solution or a rating stands beside the puzzle.
  bool ends_block = false;
  Line title = {};

  int width() const { return static_cast<int>(cells.size()); }
};

/// The side of a Sudoku with so many cells, or 0.
int side_for(std::size_t cells);

/// Reads each character as a cell.
CellRow read_characters(Line line, std::string_view text);
/// Reads each field as a cell. Empty if some field is not a single cell.
std::optional<CellRow> read_fields(Line line, std::span<const std::string> fields);
/// A spreadsheet row, whose empty cells are blanks.
std::optional<CellRow> read_spreadsheet_row(Line line);
/// Reads the line in whichever of the three ways above fits.
CellRow read_cell_row(Line line);
/// Reads a list from a program as one row, or as several if each of its strings is a whole puzzle.
std::vector<CellRow> read_literal(const Row& row);

/// Whether the line is like "------+------" or "========", which stand between boxes or puzzles.
bool is_rule(std::string_view text);
bool is_title(std::string_view text);

}  // namespace backtrack::sudoku
