// Reads an adjacency matrix. Its size or the names of its columns may stand above it, and its rows
// may have names.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/input/similar_names.hpp"
#include "core/problems/coloring/input/rows.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::coloring {
namespace {

bool is_bit(const std::string& cell) {
  return is_among(lowercase(cell), "0 1 0.0 1.0 0. 1. true false");
}
bool is_no_edge(const std::string& cell) {
  if (cell.size() == 1) return cell == "0";
  return parse_decimal(cell).value_or(Decimal{1}).units == 0 ||
         is_among(lowercase(cell), "false inf ∞ none null");
}
bool is_entry(const std::string& cell) {
  return (cell.size() == 1 && is_digit(cell[0])) || parse_decimal(cell) || is_bit(cell) ||
         is_no_edge(cell);
}

struct MatrixShape {
  std::size_t above = 0;  ///< How many rows stand above the matrix.
  std::size_t side = 0;
  std::size_t offset = 0;  ///< 1 if each row starts with its name.
  bool all_bits = true;
};

/// Whether the rows start with names. A word in the first row alone is more likely a typing error.
bool have_names(std::span<const Row> rows) {
  return std::ranges::all_of(first_few(rows, 2), [](const Row& row) {
    return row.cells.empty() || !is_entry(row.cells[0]);
  });
}

/// Whether it is a row of 0s and 1s with one bad cell, and so not a header.
bool is_faulty_row(const Row& row, const MatrixShape& shape) {
  return shape.all_bits && shape.side > 2 && row.cells.size() == shape.side + shape.offset &&
         std::cmp_equal(std::ranges::count_if(row.cells, is_bit) + 1, shape.side);
}

std::optional<MatrixShape> find_matrix(std::span<const Row> rows) {
  const auto is_row = [](const Row& row) {
    return row.cells.size() > 1 && row.kind != RowKind::keys &&
           std::all_of(row.cells.begin() + 1, row.cells.end(), is_entry);
  };
  auto first = std::ranges::find_if(rows, is_row);
  if (first == rows.end() || first - rows.begin() > 4) return std::nullopt;
  const bool has_corner = first->cells[0].empty() && first + 1 != rows.end() && is_row(first[1]);
  if (has_corner) ++first;
  const std::size_t offset = has_corner || have_names({first, rows.end()}) ? 1 : 0;
  const std::size_t side = first->cells.size() - offset;
  MatrixShape shape{static_cast<std::size_t>(first - rows.begin()), side, offset};
  const std::span<const Row> body(first, std::find_if_not(first, rows.end(), is_row));
  bool has_zero_diagonal = true;
  bool is_symmetric = true;
  std::size_t even = 0;
  for (; even < std::min(body.size(), side) && body[even].cells.size() == side + offset; ++even) {
    const auto entries = std::span(body[even].cells).subspan(offset);
    shape.all_bits &= std::ranges::all_of(
        entries, [](const std::string& cell) { return is_bit(cell) || !is_entry(cell); });
    has_zero_diagonal &= is_no_edge(entries[even]);
    for (std::size_t j = 0; j < even; ++j)
      is_symmetric &= entries[j] == body[j].cells[offset + even];
  }
  if (shape.above > 0 && body.size() + 1 == side && is_faulty_row(first[-1], shape)) {
    --shape.above;
    return shape;
  }
  // Rows of two or three numbers are more often edges. A wide one can only be a faulty matrix.
  const bool is_square =
      (even == side && body.size() == side) || (side > 100 && even == body.size());
  const bool is_likely = side == 2
                             ? shape.all_bits && has_zero_diagonal
                             : shape.all_bits || (has_zero_diagonal && (side > 3 || is_symmetric));
  const bool is_matrix = side > 1 && (is_square ? is_likely : side > 3 && shape.all_bits);
  return is_matrix ? std::optional(shape) : std::nullopt;
}

/// Skips the rows above the matrix. Returns the names of its columns, if the last of those rows has
/// them.
Cells take_header(GraphRows& rows, const MatrixShape& shape) {
  if (shape.above == 0) return {};
  rows.skip(shape.above - 1);
  const auto sample = rows.sample();
  const Cells& cells = sample.front().cells;
  const bool has_names = cells.size() == shape.side || cells.size() == shape.side + shape.offset;
  const bool is_size =
      cells.size() == 1 && parse_integer(cells[0]) == static_cast<Step>(shape.side);
  has_names || is_size ? rows.pass() : rows.skip(1);
  return has_names ? Cells(cells.end() - static_cast<int>(shape.side), cells.end()) : Cells();
}

/// Without names, the rows are the vertices listed so far, or else are numbered. Returns whether
/// the matrix is symmetric.
bool add_edges(const std::vector<std::vector<bool>>& entries, const Cells& names,
               Builder& builder) {
  const auto side = static_cast<int>(entries.size());
  std::vector<int> vertex(entries.size());
  std::iota(vertex.begin(), vertex.end(), 0);
  for (std::size_t row = 0; row < names.size(); ++row) vertex[row] = builder.vertex(names[row], 0);
  if (builder.size() == 0) builder.number_vertices(0, side, 0);
  if (builder.size() != side)
    refuse("the matrix has {} columns, but there are {} different names", side, builder.size());
  bool is_symmetric = true;
  for (int one = 0; one < side; ++one) {
    for (int other = 0; other < side; ++other) {
      if (!entries[one][other]) continue;
      builder.edge(vertex[one], vertex[other]);
      is_symmetric &= entries[other][one];
    }
  }
  return is_symmetric;
}

}  // namespace

bool read_matrix(GraphRows& rows, Entry& entry) {
  const auto shape = find_matrix(rows.sample());
  if (!shape) return false;
  const std::size_t side = shape->side;
  entry.has_form = rows.sample().size() >= side && rows.sample().size() <= side + shape->above;
  const Cells columns = take_header(rows, *shape);
  require_int(std::to_string(side), {"the number of vertices", 1, max_vertices});
  Cells names;
  std::vector<std::vector<bool>> entries;
  rows.each([&](const Row& row) {
    if (row.kind == RowKind::value) return rows.context.skip(row);
    const auto cells = std::span(row.cells).subspan(std::min(shape->offset, row.cells.size()));
    if (const auto bad = std::ranges::find_if_not(cells, is_entry); bad != cells.end())
      refuse_line(row.line, "{} is no entry of an adjacency matrix; write 0 or 1", in_quotes(*bad));
    if (cells.size() != side)
      refuse_line(row.line, "each row of this adjacency matrix must be {} numbers", side);
    if (entries.size() == side)
      refuse_line(row.line, "an adjacency matrix with {0} columns has only {0} rows", side);
    const std::string& name = shape->offset == 1 ? row.cells[0] : row.label;
    if (!name.empty() && !columns.empty() && !look_alike(name, columns[entries.size()]))
      refuse_line(row.line, "the row {} is not in the order of the columns", in_quotes(name));
    if (!name.empty()) names.push_back(name);
    std::vector<bool>& bits = entries.emplace_back();
    for (const std::string& cell : cells) bits.push_back(!is_no_edge(cell));
  });
  if (entries.size() != side)
    refuse("an adjacency matrix with {0} columns needs {0} rows, not {1}", side, entries.size());

  const bool is_symmetric =
      add_edges(entries, names.size() == side ? names : columns, rows.builder);
  if (!shape->all_bits)
    rows.context.note("every entry but 0 is read as an edge, and its size is not used");
  if (!is_symmetric)
    rows.context.note("the matrix is not symmetric, so an entry either way makes an edge");
  entry.form = "an adjacency matrix";
  entry.loose = !is_symmetric || (!shape->all_bits && side < 4);
  return true;
}

}  // namespace backtrack::coloring
