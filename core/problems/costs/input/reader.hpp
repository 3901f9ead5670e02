// Maps the forms to a matrix of costs: a table with or without names, a literal, rows parted by
// slashes, or a size and then all the numbers.
#pragma once

#include "core/problems/costs/matrix.hpp"
#include "core/reading/parse_context.hpp"
#include "core/text/numbers.hpp"

namespace backtrack::costs {

/// The rows that hold numbers, still as text.
struct Grid {
  std::vector<Row> rows;
  std::optional<Row> header = {};  ///< The words just above them.
  bool is_literal = false;

  /// The first whose name, without its unit, is one of these words.
  [[nodiscard]] std::optional<std::size_t> column(std::string_view keys) const;
  /// Whether it has several rows, and most are about as wide as that.
  [[nodiscard]] bool is_about_square() const;
};

/// Either may be empty.
struct Names {
  Cells rows;
  Cells columns;
};

/// Where it is ignored, rows and columns are the same things, and one triangle may stand for both.
enum class Diagonal : std::uint8_t { counts, ignored };

Grid read_grid(ParseContext& context);
/// Finds the names and the square in the grid.
Table read_table(ParseContext& context, Grid grid, Diagonal diagonal, Entry& entry);
/// Makes a square of one triangle, and puts the columns in the order of the rows.
void complete_distances(ParseContext& context, Grid& grid, Names& names);
/// The grid must be square, with no names.
Table costs_in(ParseContext& context, const Grid& grid, Diagonal diagonal);

/// Whether the text is a number, or a way to say that there is no edge.
bool is_cost(std::string_view cell);
double coordinate(std::string_view cell, int line);
void require_distinct(std::vector<std::string> names);

}  // namespace backtrack::costs
