// Reads a matrix of costs: a table with or without names, a literal, rows separated by slashes, or
// a size and then all the numbers. `read_grid` collects the cells, and `read_table` makes costs of
// them.
#pragma once

#include "core/problems/costs/matrix.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::costs {

using CellTest = bool (*)(const std::string& cell);

/// The rows that hold numbers, still as text.
struct Grid {
  std::vector<Row> rows;
  std::optional<Row> header = {};  ///< The words just above them.
  bool is_literal = false;

  /// The first column whose name, without its unit, is one of these words.
  std::optional<std::size_t> column(std::string_view keys) const;
  /// Whether it has several rows, and most have about as many cells as there are rows.
  bool is_about_square() const;
  /// Whether all cells below the diagonal, or else all above it, pass the test. It must be square.
  bool is_side_all(bool below, CellTest is_such) const;
  bool has_half_of(CellTest is_such) const {
    return is_side_all(true, is_such) || is_side_all(false, is_such);
  }
};

/// The names of the rows and of the columns. Either list may be empty.
struct Names {
  Cells rows;
  Cells columns;
};

/// It is ignored for distances: rows and columns are then the same cities, and one triangle may
/// stand for both.
enum class Diagonal : std::uint8_t { counts, ignored };

Grid read_grid(ParseContext& context);
/// Cuts `size` × `size` cells into rows.
std::vector<Row> square_of(const Cells& cells, std::ptrdiff_t size, int line);
/// Finds the names and the square in the grid.
Table read_table(ParseContext& context, Grid grid, Diagonal diagonal, Entry& entry);
/// Makes a square of one triangle, and puts the columns in the order of the rows.
void complete_distances(ParseContext& context, Grid& grid, Names& names);
/// The grid must be square, with no names.
Table costs_in(ParseContext& context, const Grid& grid, Diagonal diagonal);

/// Whether the text is a number, or a way to say that there is no edge.
bool is_cost(std::string_view cell);
inline bool is_empty_cell(const std::string& cell) { return cell.empty(); }
double number_or_zero(const std::string& cell);
/// Reads "13.4", or "48,8° S" as -48.8.
double coordinate(std::string_view cell, int line);
void require_distinct(std::vector<std::string> names);
[[noreturn]] void refuse_too_large(int line = 0);

}  // namespace backtrack::costs
