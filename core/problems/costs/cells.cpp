// What the cells of a matrix mean.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/forms/numeral.hpp"
#include "core/problems/costs/reader.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

bool means_no_edge(std::string_view cell) {
  if (cell.empty() || is_digit(cell.front())) return false;
  const std::string word = lowercase(cell.substr(0, 40));
  return is_among(
      word,
      "- -- – — − * ∞ +∞ oo inf +inf infinity infty none null nan na n/a math.inf np.inf numpy.inf "
      "float('inf') float(\"inf\") int_max integer.max_value sys.maxsize \\infty");
}

/// Empty for no edge.
std::optional<Decimal> number_in(Intake& intake, const std::string& cell, int line) {
  if (cell.empty() || means_no_edge(cell)) return std::nullopt;
  const std::optional<Numeral> numeral = parse_numeral(cell);
  if (!numeral)
    refuse_line(line, "{} is no number; write - or inf where there is no edge", in_quotes(cell));
  const Decimal number = number_of(intake, *numeral, {cell, line});
  if (number.units < 0)
    refuse_line(line, "the cost {} is negative; write - or inf where there is no edge",
                in_quotes(cell));
  return number;
}

Cost cost_of(Decimal number, int places) {
  const Cost units = in_units(number, places).value_or(max_cost + 1);
  if (units > max_cost)
    refuse(
        "with {}, the cost {} has more than 15 digits; round the costs, or write inf for no edge",
        count_of(places, "decimal"), to_string(number));
  return units;
}

/// Whether all cells on one side of the diagonal are empty.
bool lacks_triangle(const Grid& grid, bool upper) {
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      if (!(upper ? grid.rows[column].cells[row] : grid.rows[row].cells[column]).empty())
        return false;
    }
  }
  return true;
}

}  // namespace

bool is_cost(std::string_view cell) {
  return cell.empty() || means_no_edge(cell) || is_numeral(cell);
}

double coordinate(std::string_view cell, int line) {
  // A program prints more digits than a `Decimal` holds.
  std::string digits(cell.starts_with("−") ? "-" + std::string(cell.substr(3)) : cell);
  std::ranges::replace(digits, ',', '.');
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  if (digits.empty() || *end != 0 || !std::isfinite(number))
    refuse_line(line, "the coordinate {} is no number", in_quotes(cell));
  return number;
}

void require_distinct(std::vector<std::string> names) {
  std::ranges::sort(names);
  if (!names.empty() && names.front().empty()) refuse("a name is missing; name all, or none");
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    refuse("the name {} is used twice", in_quotes(*twice));
}

Table costs_in(Intake& intake, const Grid& grid, Diagonal diagonal) {
  Table table{static_cast<int>(grid.rows.size()), 0, {}};
  const bool is_graph = table.is_graph = diagonal == Diagonal::ignored;
  const bool is_half = is_graph && (lacks_triangle(grid, true) || lacks_triangle(grid, false));
  std::vector<std::optional<Decimal>> numbers;
  for (int row = 0; row < table.size; ++row) {
    for (int column = 0; column < table.size; ++column) {
      const bool mirrors = is_half && grid.rows[row].cells[column].empty();
      const Row& source = grid.rows[mirrors ? column : row];
      const std::string& cell = source.cells[mirrors ? row : column];
      const bool is_loop = is_graph && row == column;
      if (cell.empty() && !is_loop) intake.note("an empty cell is read as no edge");
      numbers.push_back(is_loop ? std::nullopt : number_in(intake, cell, source.line));
      table.places = std::max(table.places, numbers.back().value_or(Decimal{}).places);
    }
  }
  for (const std::optional<Decimal>& number : numbers)
    table.cells.push_back(number ? cost_of(*number, table.places) : infinite);
  return table;
}

}  // namespace backtrack::costs
