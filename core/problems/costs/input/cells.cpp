// Turns the cells of a matrix into costs and coordinates.
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/input/quantity.hpp"
#include "core/input/row_pattern.hpp"
#include "core/problems/costs/input/reader.hpp"
#include "core/reading/amounts.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

/// Empty for no edge.
std::optional<Decimal> number_in(Amounts& costs, const std::string& cell, int line) {
  if (cell.empty() || means_none(cell)) return std::nullopt;
  if (!is_quantity(cell))
    refuse_line(line, "{} is no number; write - or inf for a missing entry", in_quotes(cell));
  if (cell.starts_with('-') && contains_any(cell, "123456789"))
    refuse_line(line, "the cost {} is negative; write - or inf for a missing entry",
                in_quotes(cell));
  return costs.read({cell, line});
}

Cost cost_of(Decimal number, int places) {
  const Cost units = in_units(number, places).value_or(max_cost + 1);
  if (units > max_cost)
    refuse(
        "with {}, the cost {} has more than 15 digits; round the costs, or write inf for no edge",
        count_of(places, "decimal"), to_string(number));
  return units;
}

}  // namespace

bool is_cost(std::string_view cell) {
  return cell.empty() || means_none(cell) || is_quantity(cell);
}

double number_or_zero(const std::string& cell) {
  return to_double(parse_decimal(cell).value_or(Decimal{}));
}

double coordinate(std::string_view cell, int line) {
  // A program prints more digits than a `Decimal` holds.
  std::string digits(cell.starts_with("−") ? "-" + std::string(cell.substr(3)) : cell);
  std::ranges::replace(digits, ',', '.');
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  std::string_view side = trimmed(end);
  if (side.starts_with("°")) side = trimmed(side.substr(std::string_view("°").size()));
  if (end == digits.c_str() || !std::isfinite(number) ||
      (!side.empty() && !is_among(side, "N E S W")))
    refuse_line(line, "the coordinate {} is no number", in_quotes(cell));
  return side == "S" || side == "W" ? -number : number;
}

void require_distinct(std::vector<std::string> names) {
  std::ranges::sort(names);
  if (!names.empty() && names.front().empty()) refuse("a name is missing; name all, or none");
  if (const auto twice = std::ranges::adjacent_find(names); twice != names.end())
    refuse("the name {} is used twice", in_quotes(*twice));
}

void refuse_too_large(int line) {
  refuse_line(line, "a matrix has at most {0}×{0} entries", max_size);
}

Table costs_in(ParseContext& context, const Grid& grid, Diagonal diagonal) {
  Table table{static_cast<int>(grid.rows.size()), 0, {}};
  const bool is_graph = table.is_graph = diagonal == Diagonal::ignored;
  const bool is_half = is_graph && grid.has_half_of(is_empty_cell);
  Amounts costs(context, "cost");
  std::vector<Decimal> numbers;
  std::vector<bool> are_edges;
  double largest = 0;
  for (int row = 0; row < table.size; ++row) {
    for (int column = 0; column < table.size; ++column) {
      const bool mirrors = is_half && grid.rows[row].cells[column].empty();
      const Row& source = grid.rows[mirrors ? column : row];
      const std::string& cell = source.cells[mirrors ? row : column];
      const bool is_loop = is_graph && row == column;
      if (cell.empty() && !is_loop) context.note("an empty cell is read as no edge");
      const auto number = is_loop ? std::nullopt : number_in(costs, cell, source.line);
      are_edges.push_back(number.has_value());
      numbers.push_back(number.value_or(Decimal{}));
      largest = std::max(largest, to_double(numbers.back()));
    }
  }
  costs.round_floats(numbers, largest, 15);
  for (const Decimal number : numbers) table.places = std::max(table.places, number.places);
  for (std::size_t i = 0; i < numbers.size(); ++i)
    table.cells.push_back(are_edges[i] ? cost_of(numbers[i], table.places) : infinite);
  return table;
}

}  // namespace backtrack::costs
