// Completes a table of distances that has only one triangle, or its columns in another order.
#include <algorithm>

#include "core/input/names.hpp"
#include "core/input/numeral.hpp"
#include "core/problems/costs/input/reader.hpp"
#include "core/text/wording.hpp"

namespace backtrack::costs {
namespace {

bool is_empty(const std::string& cell) { return cell.empty(); }

bool is_zero(const std::string& cell) {
  const auto numeral = parse_numeral(cell);
  return numeral && parse_decimal(numeral->digits) == Decimal{};
}

/// "inf" says that there is no road, but a dash, a NaN or a zero may only fill a cell.
bool is_no_length(const std::string& cell) {
  return cell.empty() || is_zero(cell) ||
         is_among(lowercase(cell), "- -- – — * nan na n/a none null");
}

/// A diagonal has no lengths: it is empty or zero, or one number that is larger than all others.
bool is_diagonal(const Cells& cells, const Grid& grid) {
  const auto value = [](const std::string& cell) {
    return to_double(parse_decimal(cell).value_or(Decimal{}));
  };
  const auto is_loop = [](const std::string& cell) { return !is_numeral(cell) || is_zero(cell); };
  if (std::ranges::all_of(cells, is_loop)) return true;
  const auto is_shorter = [&](const std::string& cell) { return value(cell) <= value(cells[0]); };
  return std::ranges::count(cells, cells[0]) == std::ssize(cells) &&
         std::ranges::all_of(
             grid.rows, [&](const Row& row) { return std::ranges::all_of(row.cells, is_shorter); });
}

/// Whether the square has only such cells below its diagonal, or else only above.
bool is_side_all(const Grid& grid, bool below, bool (*is_such)(const std::string&)) {
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column) {
      if (!is_such(below ? grid.rows[row].cells[column] : grid.rows[column].cells[row]))
        return false;
    }
  }
  return true;
}

bool is_square(const Grid& grid) {
  return std::ranges::all_of(grid.rows,
                             [&](const Row& row) { return row.cells.size() == grid.rows.size(); });
}

/// Empties a triangle that only dashes or zeros fill.
void clear_filling(ParseContext& context, Grid& grid) {
  if (!is_square(grid) || grid.rows.size() < 3) return;
  const bool below = is_side_all(grid, true, is_no_length);
  if (below == is_side_all(grid, false, is_no_length) || is_side_all(grid, below, is_empty) ||
      context.settle({.subject = fmt::format("the half {} the diagonal", below ? "below" : "above"),
                      .ways = {{"triangle", "a mirror of the other"}, {verbatim, "it stands"}},
                      .need = Need::remote}) == verbatim)
    return;
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column)
      (below ? grid.rows[row].cells[column] : grid.rows[column].cells[row]).clear();
  }
}

/// Takes off the empty cells before an upper triangle, so that its rows are simply shorter.
void remove_padding(Grid& grid) {
  if (!is_square(grid) || !is_side_all(grid, true, is_empty) ||
      !std::ranges::all_of(grid.rows,
                           [&](const Row& row) { return row.width() == grid.rows.size(); }))
    return;
  for (std::ptrdiff_t padding = 0; Row & row : grid.rows)
    row.cells.erase(row.cells.begin(), row.cells.begin() + padding++);
}

/// A triangle whose rows are simply shorter gets its empty cells, and if need be its diagonal.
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
  auto found = std::ranges::find(names, name);
  if (found == names.end())
    found = std::ranges::find_if(names,
                                 [&](const std::string& other) { return look_alike(name, other); });
  return static_cast<std::size_t>(found - names.begin());
}

/// The rows' names, and those that only the columns have. A lower triangle lacks its first row.
Cells all_names(const Grid& grid, const Names& names) {
  Cells all = names.rows;
  for (const std::string& name : names.columns) {
    const bool is_first = &name == names.columns.data() && !grid.is_literal;
    if (place_of(all, name) == all.size()) all.insert(is_first ? all.begin() : all.end(), name);
  }
  if (all.size() > max_size) refuse("a matrix has at most {0}×{0} entries", max_size);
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
  if (!is_whole && !grid.is_literal && !is_side_all(grid, true, is_no_length) &&
      !is_side_all(grid, false, is_no_length)) {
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
