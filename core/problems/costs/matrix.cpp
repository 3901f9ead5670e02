#include "core/problems/costs/matrix.hpp"

#include <algorithm>
#include <cmath>

#include "core/input/row.hpp"
#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {

Matrix::Matrix(Table table) : Table(std::move(table)), by_cost_(static_cast<std::size_t>(size)) {
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (at(row, column) != infinite) by_cost_[row].push_back(column);
    }
    std::ranges::stable_sort(by_cost_[row], {}, [&](int column) { return at(row, column); });
  }
}

std::optional<Edge> Matrix::asymmetry() const {
  for (int row = 0; row < size; ++row) {
    for (int column = row + 1; column < size; ++column) {
      if (at(row, column) != at(column, row)) return Edge{row, column};
    }
  }
  return std::nullopt;
}

std::string Matrix::text(Cost cost) const {
  return cost == infinite ? "∞" : to_string({cost, places});
}
double Matrix::number(Cost cost) const {
  return cost == infinite ? HUGE_VAL : to_double({cost, places});
}
std::string Matrix::row_name(int row) const { return rows.empty() ? letters_for(row) : rows[row]; }
std::string Matrix::column_name(int column) const {
  if (is_graph) return row_name(column);
  return columns.empty() ? std::to_string(column + 1) : columns[column];
}

std::vector<std::string> cells_of(const Matrix& matrix) {
  std::vector<std::string> cells;
  cells.reserve(matrix.cells.size());
  for (const Cost cost : matrix.cells)
    cells.push_back(cost == infinite ? "inf" : matrix.text(cost));
  return cells;
}

std::string name_cell(const std::string& name) {
  const bool is_plain = std::ranges::all_of(name, is_letter) || std::ranges::all_of(name, is_digit);
  return is_plain && !is_among(lowercase(name), "total totals sum") ? name : quoted_cell(name);
}

std::string table_text(std::span<const std::string> cells, std::span<const std::string> rows,
                       std::span<const std::string> columns) {
  const auto size = static_cast<std::size_t>(std::lround(std::sqrt(cells.size())));
  const bool is_named = !rows.empty() || !columns.empty();
  std::string text = is_named ? "name" : "";
  for (std::size_t column = 0; is_named && column < size; ++column)
    text += "," + name_cell(columns.empty() ? std::to_string(column + 1) : columns[column]);
  for (std::size_t row = 0; row < size; ++row) {
    if (!text.empty()) text += is_named || size > 8 ? "\n" : "/";
    if (is_named)
      text += name_cell(rows.empty() ? letters_for(static_cast<int>(row)) : rows[row]) + ",";
    text += joined(cells.subspan(row * size, size), ",");
  }
  return text;
}

}  // namespace backtrack::costs
