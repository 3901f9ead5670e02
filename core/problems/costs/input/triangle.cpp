// Completes a table of distances that has only one triangle, or its columns in another order.
#include <algorithm>

#include "core/input/quantity.hpp"
#include "core/input/similar_names.hpp"
#include "core/problems/costs/input/reader.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

bool is_zero(const std::string& cell) {
  const auto quantity = parse_quantity(cell);
  return quantity && parse_decimal(quantity->digits) == Decimal{};
}

/// Whether the cell may be mere padding, as a dash, a NaN or a zero may. "inf" is not: it says that
/// there is no road.
bool is_no_length(const std::string& cell) {
  return cell.empty() || is_zero(cell) ||
         is_among(lowercase(cell), "- -- – — * nan na n/a none null");
}

/// Whether the cells look like a diagonal: all empty or zero, or all one number that no other
/// exceeds.
bool is_diagonal(const Cells& cells, const Grid& grid) {
  const auto is_loop = [](const std::string& cell) { return !is_quantity(cell) || is_zero(cell); };
  if (std::ranges::all_of(cells, is_loop)) return true;
  const auto is_shorter = [&](const std::string& cell) {
    return number_or_zero(cell) <= number_or_zero(cells[0]);
  };
  return std::ranges::count(cells, cells[0]) == std::ssize(cells) &&
         std::ranges::all_of(
             grid.rows, [&](const Row& row) { return std::ranges::all_of(row.cells, is_shorter); });
}

bool is_square(const Grid& grid) {
  return std::ranges::all_of(grid.rows,
                             [&](const Row& row) { return row.cells.size() == grid.rows.size(); });
}

/// Empties a triangle that only dashes or zeros fill.
void clear_filling(ParseContext& context, Grid& grid) {
  if (!is_square(grid) || grid.rows.size() < 3) return;
  const bool below = grid.is_side_all(true, is_no_length);
  if (below == grid.is_side_all(false, is_no_length) || grid.is_side_all(below, is_empty_cell) ||
      context.settle(
          {.subject = fmt::format("the half {} the diagonal", below ? "below" : "above"),
           .interpretations = {{"triangle", "a mirror of the other"}, {verbatim, "it stands"}},
           .need = Need::remote}) == verbatim)
    return;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column)
      (below ? grid.rows[row].cells[column] : grid.rows[column].cells[row]).clear();
  }
}

/// Takes off the empty cells before an upper triangle, so that its rows are simply shorter.
void remove_padding(Grid& grid) {
  if (!is_square(grid) || !grid.is_side_all(true, is_empty_cell) ||
      !std::ranges::all_of(grid.rows,
                           [&](const Row& row) { return row.width() == grid.rows.size(); }))
    return;
  for (std::ptrdiff_t padding = 0; Row & row : grid.rows)
    row.cells.erase(row.cells.begin(), row.cells.begin() + padding++);
}

/// Pads a triangle whose rows get shorter or longer to a square. If it lacks its diagonal and
/// `may_grow`, that is added.
void fill_out(Grid& grid, bool may_grow) {
  std::vector<Row>& rows = grid.rows;
  const auto have_widths = [&](auto width) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (rows[row].width() != width(row)) return false;
    }
    return rows.size() > 1;
  };
  const bool is_lower = have_widths([](std::size_t row) { return row + 1; });
  const bool is_upper = have_widths([&](std::size_t row) { return rows.size() - row; });
  if (!is_lower && !is_upper && !have_widths([](std::size_t row) { return row; })) return;
  if (may_grow && (is_lower || is_upper)) {
    Cells edge;
    for (const Row& row : rows) edge.push_back(is_lower ? row.filled().back() : row.cells.front());
    if (!is_diagonal(edge, grid)) rows.insert(is_lower ? rows.begin() : rows.end(), Row{});
  }
  for (Row& row : rows) {
    row.cells.resize(row.width());
    row.cells.insert(is_upper ? row.cells.begin() : row.cells.end(), rows.size() - row.cells.size(),
                     "");
  }
}

std::size_t place_of(const Cells& names, const std::string& name) {
  const std::size_t same = first_index(names, [&](const auto& other) { return other == name; });
  if (same < names.size()) return same;
  return first_index(names, [&](const auto& other) { return look_alike(name, other); });
}

/// The rows' names, and those that only the columns have. A lower triangle lacks its first row.
Cells all_names(const Grid& grid, const Names& names) {
  Cells all = names.rows;
  for (const std::string& name : names.columns) {
    const bool is_first = &name == names.columns.data() && !grid.is_literal;
    if (place_of(all, name) == all.size()) all.insert(is_first ? all.begin() : all.end(), name);
  }
  if (all.size() > max_size) refuse_too_large();
  return all;
}

/// Moves each cell to the row and the column of its two names.
void place_by_names(Grid& grid, Names& names) {
  const Cells all = all_names(grid, names);
  std::vector<std::size_t> places;
  for (const std::string& name : names.columns) places.push_back(place_of(all, name));
  std::vector<Row> square(all.size(), {.cells = Cells(all.size())});
  const bool is_upper =
      !grid.is_literal && grid.rows.back().cells.size() < grid.rows.front().cells.size();
  for (std::size_t i = 0; i < grid.rows.size(); ++i) {
    const Row& row = grid.rows[i];
    if (row.width() > places.size())
      refuse_line(row.line, "this row has {}, but the header names {}",
                  count_of(static_cast<Step>(row.width()), "entry", "entries"), places.size());
    Row& placed = square[place_of(all, names.rows[i])];
    placed.line = row.line;
    const std::size_t shift = is_upper ? places.size() - row.width() : 0;
    for (std::size_t column = 0; column < row.width(); ++column)
      placed.cells[places[column + shift]] = row.cells[column];
  }
  grid.rows = std::move(square);
  const bool is_whole = all.size() == names.rows.size() && all.size() == names.columns.size();
  if (!is_whole && !grid.is_literal && !grid.has_half_of(is_no_length)) {
    const auto odd = std::ranges::find_if(all, [&](const std::string& name) {
      return place_of(names.rows, name) == names.rows.size() ||
             place_of(names.columns, name) == names.columns.size();
    });
    refuse_line(grid.header.value().line, "{} needs both a row and a column", in_quotes(*odd));
  }
  names = {all, all};
}

}  // namespace

void complete_distances(ParseContext& context, Grid& grid, Names& names) {
  const auto has_row = [&](const std::string& name) {
    return place_of(names.rows, name) < names.rows.size();
  };
  if (std::ranges::any_of(names.columns, has_row) &&
      !std::ranges::equal(names.rows, names.columns, look_alike)) {
    require_distinct(names.rows);
    require_distinct(names.columns);
    place_by_names(grid, names);
  }
  clear_filling(context, grid);
  // With a name for each row and each column, the diagonal is where two of them meet.
  const bool may_grow = names.rows.empty() || names.columns.size() != names.rows.size();
  remove_padding(grid);
  fill_out(grid, may_grow);
}

}  // namespace backtrack::costs
